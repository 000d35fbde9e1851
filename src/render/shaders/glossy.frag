uniform sampler2D grain;
uniform float sharpness;

in vec2 grain_at;
in vec3 colour;
in vec4 point;
in vec3 normal;
out vec4 result;

void main() { result = vec4(polished(colour * texture(grain, grain_at, -sharpness).rgb, point, normal), 1.0); }
