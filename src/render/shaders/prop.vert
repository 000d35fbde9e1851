// A vertex of a prop, or of its image in the floor.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec2 grain_place;
layout(location = 3) in vec3 paint;
layout(location = 4) in vec2 polish;

uniform mat4 pose;
uniform mat4 to_sprite;
uniform vec4 lights[3];  // the way to each, and its strength
uniform vec4 ground;     // the light that it throws up; w is how strong an image is, and 0 for the prop itself
uniform vec4 placing;    // the grain's repeats; 1 if it is glossy

out vec2 grain_at;
out vec4 colour;    // lit; w is how much of the ground it covers
out vec4 mirrored;  // the line of sight, reflected; w is the gloss
out vec4 seen_at;

void main() {
  vec3 point = (pose * vec4(position, 1.0)).xyz, normal = mat3(pose) * facing;
  vec3 light = view.w * (1.0 + 0.4 * normal.z) + ground.rgb * 0.5 * (1.0 - normal.z) * smoothstep(-1.1, -0.2, normal.z);
  for (int i = 0; i < 3; ++i) light += 0.76 * lights[i].w * max(0.1 + 0.9 * dot(normal, lights[i].xyz), 0.0);
  if (view.w >= 1.0) light = vec3(0.75 + 0.2 * normal.z + 0.05 * normal.x);
  colour = vec4(2.0 * paint * to_display(light), 1.0);
  grain_at = grain_place * placing.xy;

  vec3 sight = viewer.w > 0.0 ? sight_at(point) : normalize(vec3(0.0, 0.2, -1.0));
  mirrored = vec4(reflect(sight, normal), placing.z * polish.x);
  seen_at = to_clip * vec4(point, 1.0);
  if (ground.w > 0.0) {
    // It is seen where the line of sight crosses the floor, and fades as the floor's roughness spreads it.
    seen_at = to_clip * vec4(point.xy * viewer.z + viewer.xy * point.z, 0.0, viewer.z + point.z);
    colour.w = ground.w * (0.75 - 0.45 * abs(sight.z)) / (1.0 + 90.0 * point.z * point.z);
    point.z = -point.z;
  }
  gl_Position = to_sprite * vec4(point, 1.0);
}
