// A ball in the room, which mirrors what is round it.
uniform vec4 rim;  // half the size of what is within it; its height; the shades' radius
uniform int neighbour_count;
uniform vec4 neighbours[32];  // by twos: centre and radius, then colour

in vec3 on_quad;

// The cloth with the ball's own shadow on it, the rails, and above them the dim room.
vec3 surroundings(vec3 point, vec3 way, float lit) {
  vec2 to_rails = (rim.xy - point.xy * sign(way.xy)) / max(abs(way.xy), 1e-4);
  float at_rails = point.z + way.z * max(min(to_rails.x, to_rails.y), 0.0);
  vec2 on_cloth = point.xy - way.xy * point.z / min(way.z, -1e-3);
  float shadow = smoothstep(0.6, 2.0, distance(on_cloth, sphere.xy) / sphere.w);
  vec3 table = cloth.rgb * lit * (0.1 + 0.9 * shadow) * (at_rails > 0.0 ? 0.45 : 1.0);
  vec3 room = vec3(0.2, 0.15, 0.1) / (1.0 + 14.0 * (way.z - 0.2) * (way.z - 0.2)) + 0.02;
  return mix(table, room, smoothstep(-0.02, 0.02, at_rails - rim.z));
}

// The insides of the shades. `blur` is how far the mirrored line turns from one pixel to the next.
float shades(vec3 point, vec3 way, float blur) {
  float light = 0.0;
  for (int i = 0; i < 3; ++i) {
    vec3 to_lamp = lamps[i].xyz - point;
    float size = rim.w / length(to_lamp), off = distance(way, normalize(to_lamp));
    light += lamps[i].w * (44.0 * (1.0 - smoothstep(0.8 * size - blur, 0.8 * size + blur, off)) + 2.0 / (1.0 + 30.0 * off * off));
  }
  return light;
}

vec3 mirrored_along(vec3 point, vec3 way, float lit, float glare) {
  vec3 seen = surroundings(point, way, lit);
  for (int i = 0; i < 2 * neighbour_count; i += 2) {
    vec3 to_centre = (neighbours[i].xyz - point) / neighbours[i].w;
    float ahead = dot(to_centre, way);
    vec3 miss = way * ahead - to_centre;
    float hit = step(0.0, ahead) * (1.0 - smoothstep(0.75, 1.2, dot(miss, miss)));
    seen = mix(seen, neighbours[i + 1].rgb * lit * (0.5 + 0.45 * miss.z), hit);
  }
  return seen + vec3(1.0, 0.96, 0.88) * glare * shades(point, way, 1.3 * ball.x);
}

void main() {
  vec3 sight = sight_at(on_quad), from_centre = (on_quad - sphere.xyz) / sphere.w;
  vec3 miss = from_centre - sight * dot(from_centre, sight);
  float facing = sqrt(max(1.0 - dot(miss, miss), 0.0));
  vec3 normal = normalize(miss - sight * facing), point = sphere.xyz + normal * sphere.w;

  float lit = lamplight(point, vec3(0.0, 0.0, 1.0)) + view.w;
  vec3 bounce = cloth.rgb * lit * 0.42 * (1.0 - normal.z) * smoothstep(-1.1, -0.4, normal.z);
  vec3 light = view.w >= 1.0 ? vec3(0.7 + 0.3 * facing) : 0.76 * lamplight(point, normal) + (view.w + 0.1 * lit) * (0.8 + 0.2 * normal.z + 0.25 * facing) + bounce;
  vec3 own = unturned(normal);
  light *= paint_at(own, 0.6 * ball.x / max(facing, 0.4));
  vec3 mirrored = reflect(normalize(point - viewer.xyz), normal);
  float share = cloth.w * (0.05 + 0.8 * aslant(facing));
  light = light * (1.0 - share) + share * mirrored_along(point, mirrored, lit, clear_of_number(own));

  float cover = clamp(0.5 - (length(miss) - 1.0) / ball.x, 0.0, 1.0);
  result = vec4(to_display(light * ball.y), cover * colour.a * unhidden(gl_FragCoord.xy, point));
}
