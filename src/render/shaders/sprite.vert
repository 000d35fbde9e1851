// A part of a texture over an upright box. It is six vertices, as Quads::draw_box gives.
layout(location = 0) in vec4 corners;  // the least and the most, from 0 to 1 across the picture
layout(location = 1) in vec4 part;     // the texture's places at those
layout(location = 2) in vec4 paint;

out vec2 place;
flat out vec4 tint;

void main() {
  vec2 corner = 0.5 + 0.5 * corner_of(int[](0, 1, 2, 2, 1, 3)[gl_VertexID]);
  place = mix(part.xy, part.zw, corner);
  tint = paint;
  gl_Position = vec4(2.0 * mix(corners.xy, corners.zw, corner) - 1.0, 0.0, 1.0);
}
