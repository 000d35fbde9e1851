// In software, one level of a texture for many triangles is half the cost of choosing it for each pixel.
uniform sampler2D grain;
uniform float level;

in vec2 grain_at;
in vec3 colour;
out vec4 result;

void main() {
#ifdef WITHOUT_GRAIN
  result = vec4(0.5 * colour, 1.0);
#else
  result = vec4(colour * textureLod(grain, grain_at, level).rgb, 1.0);
#endif
}
