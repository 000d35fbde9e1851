// A vertex of the table or the room. Its colour has the light in it already.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec2 grain_place;
layout(location = 3) in vec3 lit_colour;
layout(location = 4) in vec2 polish;  // gloss, sheen

uniform vec4 placing;  // the grain's repeats; this pass's shift

out vec2 grain_at;
out vec3 colour;
out vec4 point;  // w is the gloss
out vec3 normal;
out float mirroring;

void main() {
  // Velvet's fibres stand up, and catch the light when they are seen from the side.
  float slant = 1.0 - abs(dot(facing, sight_at(position)));
  float sheen = polish.y * slant * slant;
  colour = 2.0 * (lit_colour * (1.0 + 0.5 * sheen) + 0.3 * sheen * dot(lit_colour, vec3(0.33)));
  grain_at = grain_place * placing.xy;
  point = vec4(position, polish.x);
  normal = facing;
#ifdef WITH_SHINE
  colour = 2.0 * polished(0.5 * colour, point, normal);
#endif
  // How much of the hall a floor would mirror here.
  float rest = 1.0 - viewer.z / distance(position, viewer.xyz);
  mirroring = 0.12 + 0.5 * rest * rest * rest;
  gl_Position = to_clip * vec4(position, 1.0);
  // Upside down, so that its rows lie in memory as a window's do.
  gl_Position.xy = vec2(1.0, -1.0) * gl_Position.xy + placing.zw * gl_Position.w;
}
