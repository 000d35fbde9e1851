// A picture, or with WORDS a text, which has no corners to round.
uniform sampler2D stamp;
uniform float pixel_mm;

in vec2 local;
flat in vec2 half_size;
flat in vec4 colour;
flat in vec4 style;  // its first is the corner
out vec4 result;

void main() {
  result = colour * textureLod(stamp, 0.5 + vec2(0.5, -0.5) * local / half_size, 0.0);
#ifndef WORDS
  if (style.x > 0.0) result.a *= clamp(0.5 - outside_box(local, half_size, style.x) / pixel_mm, 0.0, 1.0);
#endif
}
