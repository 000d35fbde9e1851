// Varnish, leather and brass, as they are displayed. `point.w` is the gloss; above 2 it is a metal's, whose reflections
// take its colour.
vec3 polished(vec3 paint, vec4 point, vec3 normal) {
  vec3 base = to_linear(paint);
  vec3 facing = normalize(normal), sight = normalize(point.xyz - viewer.xyz), mirrored = reflect(sight, facing);
  // The room, blurred: a band of lit walls between a dark floor and a dark ceiling.
  float level = mirrored.z - 0.25;
  float walls = 1.0 / (1.0 + 30.0 * level * level), slant = aslant(-dot(sight, facing));
  float shine = glints(point.xyz, mirrored) * smoothstep(-0.2, -0.02, point.z);
  shine += (0.002 + 0.03 * walls * walls) * (0.4 + 0.6 * abs(mirrored.z) + 2.0 * slant) + 0.012 * slant;
  vec3 light = point.w > 2.0 ? 0.62 * base + (3.0 * shine + 0.1 * walls + 0.012) * vec3(1.0, 0.7, 0.3)
                             : base + point.w * shine * vec3(1.0, 0.86, 0.7);
  return to_display(light);
}
