// One length of the cue, as a strip that faces the eye. From above, it may be the cue's shadow instead.
layout(location = 0) in vec4 tip;      // w is the opacity
layout(location = 1) in vec4 way;      // from the butt to the tip
layout(location = 2) in vec4 stretch;  // from and to, in metres behind the tip; 1 for the shadow

out vec3 on_axis;
out vec3 side;
out vec4 place;  // behind the tip, to the side, the radius there, and how far a shadow's edge spreads
flat out vec4 pose;

void main() {
  vec2 corner = corner_of(gl_VertexID);
  float behind = corner.x < 0.0 ? stretch.x : stretch.y;
  float radius = 0.0063 + 0.0062 * behind * smoothstep(-0.6, 0.8, behind);
  on_axis = tip.xyz - way.xyz * behind;
  float height = max(on_axis.z, 0.0), spread = stretch.z * (0.005 + 0.06 * height);
  // From above it is stouter than life, so as to be seen across a room, and size is the only hint of height.
  if (viewer.w == 0.0) radius *= 1.2 + 0.6 * height;
  side = normalize(cross(way.xyz, sight_at(on_axis)) + 1e-6);
  place = vec4(behind, corner.y * (radius + spread + pixel_at(on_axis)), radius, spread);
  pose = vec4(way.xyz, tip.w);
  vec3 slant = stretch.z * vec3(-0.6 * key_light.xy * height, -height);
  gl_Position = to_clip * vec4(on_axis + side * place.y + slant, 1.0);
}
