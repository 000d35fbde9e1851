// As plain as this, llvmpipe does it by whole rows of bytes, at a third of the cost of glBlitFramebuffer's stretch.
// That needs a flush before anything else is drawn there.
uniform sampler2D picture;

in vec2 place;
out vec4 result;

void main() { result = texture(picture, place); }
