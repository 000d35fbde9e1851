// A ball from straight above. The lamps are behind the eye there, and would light it as flat as a sticker, so they only
// say how bright it is. Its shape comes from one slanting light, whose highlight lies outside the number's circle.
uniform vec4 aperture;  // of a close-up: half its size, its corner, and 1. Otherwise 0

in vec2 from_centre;

void main() {
  float out_by = length(from_centre), facing = sqrt(max(1.0 - out_by * out_by, 0.0));
  vec3 normal = normalize(vec3(from_centre, facing)), point = sphere.xyz + normal * sphere.w;
  vec2 to_light = normalize(key_light.xy);
  vec2 at = vec2(dot(from_centre, to_light), dot(from_centre, vec2(to_light.y, -to_light.x)));

  float direct = max(0.12 + 0.88 * dot(normal, key_light), 0.0), grazing = (1.0 - facing) * (1.0 - facing);
  vec3 light = vec3(0.1 + 1.05 * direct * (0.35 + 0.65 * direct)) + (0.1 + 0.5 * cloth.rgb) * grazing;
  if (view.w >= 1.0) light = vec3(0.7 + 0.3 * facing);
  vec3 own = unturned(normal);
  light *= paint_at(own, 0.6 * ball.x / max(facing, 0.4));

  // A highlight in a broad glow, which thins over a number, and a crescent of the room on the far side.
  vec2 off = vec2(at.x - 0.7 + 0.75 * at.y * at.y, 0.58 * at.y);
  float spot = 0.85 * (1.0 - smoothstep(0.02, 0.13 + 0.5 * ball.x, length(off)));
  float glow = 0.1 / (1.0 + 22.0 * dot(off, off));
  float crescent = 0.3 * smoothstep(0.72, 1.0, out_by) * smoothstep(0.1, 1.0, -at.x);
  light += cloth.w * (clear_of_number(own) * (spot + glow * glow * 11.0) + crescent * (0.3 + 0.7 * colour.rgb + 0.3 * cloth.rgb));

  float cover = clamp(0.5 - (out_by - 1.0) / ball.x, 0.0, 1.0);
  // A close-up has no floor, so there a ball brings its own shadow.
  float shadow = aperture.w * 0.55 * step(1.0, colour.a) * (1.0 - smoothstep(0.85, 1.14, length(from_centre + 0.06 * to_light)));
  float both = cover + shadow * (1.0 - cover);
  float seen = aperture.w > 0.0 ? clamp(0.5 - outside_box(sphere.xy + from_centre * sphere.w, aperture.xy, aperture.z) / view.z, 0.0, 1.0)
                                : unhidden(gl_FragCoord.xy, point);
  result = vec4(to_display(light * ball.y) * cover / max(both, 1e-4), both * colour.a * seen);
}
