// Lengths are millimetres of glass. With ON_CLOTH the shape lies on the table's bed, where cushions can hide it.
in vec2 local;
flat in vec2 half_size;
in vec4 shaded;
flat in vec4 style;  // corner, outline, blur, dash
out vec4 result;

uniform float pixel_mm;

void main() {
  float outside = outside_box(local, half_size, style.x);
#ifdef ON_CLOTH
  // The way that the edge faces, and from that how much of it a pixel spans.
  vec2 beyond = abs(local) - half_size + style.x;
  vec2 way = sign(local) * (min(beyond.x, beyond.y) > 0.0 ? normalize(beyond) : step(beyond.yx, beyond));
  float pixel = length(vec2(dot(way, dFdx(local)), dot(way, dFdy(local))));
  float seen = unhidden(gl_FragCoord.xy, gl_FragCoord.z, 0.012);
#else
  float pixel = pixel_mm, seen = 1.0;
#endif
  if (style.y > 0.0) outside = abs(outside + style.y / 2.0) - style.y / 2.0;
  if (style.w > 0.0) outside = max(outside, abs(mod(local.x + half_size.x, 2.0 * style.w) - style.w) - style.w / 2.0);
  float soft = style.z + 0.7 * pixel + 1e-4;
  result = vec4(shaded.rgb, shaded.a * seen * (1.0 - smoothstep(-soft, soft, outside)));
}
