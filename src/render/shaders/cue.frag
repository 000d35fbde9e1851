uniform vec4 cloth;  // its colour; w is 1 if the cue mirrors anything

in vec3 on_axis;
in vec3 side;
in vec4 place;  // behind the tip, to the side, and the radius there
flat in vec4 pose;  // from the butt to the tip; the opacity
out vec4 result;

float past(float behind, float mark, float soft) { return clamp(0.5 + (behind - mark) / (1.6 * soft), 0.0, 1.0); }

// A chalked tip, a ferrule, a maple shaft, a brass joint, veneered points in rosewood, a linen wrap between ivory rings,
// an inlaid sleeve and a rubber bumper. w is how polished it is.
vec4 paint_at(float behind, float around, float soft) {
  const vec4 ebony = vec4(0.016, 0.009, 0.007, 1.0), ivory = vec4(0.9, 0.87, 0.76, 1.0), brass = vec4(0.72, 0.46, 0.1, 1.6);
  const vec4 rosewood = vec4(0.3, 0.045, 0.02, 1.0);
  vec4 maple = vec4(vec3(0.76, 0.52, 0.25) * (1.0 + 0.05 * sin(9.0 * around + 6.0 * sin(7.0 * behind))), 0.7);
  float aside = abs(fract(around * 0.6366 + 0.5) * 2.0 - 1.0), points = 0.79 + 0.23 * aside;
  vec4 linen = vec4(vec3(0.022, 0.04, 0.07) * (1.0 + 0.45 * sin(520.0 * behind + 2.0 * around)), 0.25);

  vec4 paint = mix(vec4(0.12, 0.2, 0.32, 0.0), ebony, past(behind, 0.007, soft));
  paint = mix(paint, ivory, past(behind, 0.0085, soft));
  paint = mix(paint, maple, past(behind, 0.032, soft));
  paint = mix(paint, ebony, past(behind, 0.7, soft));
  paint = mix(paint, brass, past(behind, 0.712, soft));
  paint = mix(paint, rosewood, past(behind, 0.738, soft));
  paint = mix(paint, ivory, past(behind, points - 0.035, 14.0 * soft) * step(0.745, behind));
  paint = mix(paint, ebony, past(behind, points + 0.02, 14.0 * soft));
  paint = mix(paint, rosewood, past(behind, 1.33, soft));
  paint = mix(paint, ivory, past(0.026, abs(behind - 1.38) + 0.03 * aside, 2.0 * soft));
  paint = mix(paint, ivory, past(0.142, abs(behind - 1.195), soft));
  paint = mix(paint, linen, past(0.135, abs(behind - 1.195), soft));
  paint = mix(paint, brass, past(behind, 1.422, soft));
  return mix(paint, vec4(ebony.rgb, 0.2), past(behind, 1.434, soft));
}

void main() {
  float pixel = pixel_at(on_axis), across = clamp(place.y / place.z, -1.0, 1.0), facing = sqrt(1.0 - across * across);
  vec3 sight = sight_at(on_axis), front = normalize(cross(pose.xyz, side));
  front *= -sign(dot(front, sight));
  vec3 normal = normalize(side) * across + front * facing, point = on_axis + normal * place.z;
  // Seen aslant, the line of sight meets the surface before it comes abreast of the axis.
  float steepness = max(-dot(sight, front), 0.15), behind = place.x + place.z * facing * dot(sight, pose.xyz) / steepness;
  float around = atan(dot(normal, cross(pose.xyz, vec3(0.0, 0.0, 1.0))), normal.z);
  vec4 paint = paint_at(behind, around, 0.6 * pixel / steepness);

  vec3 light;
  float shine, seen = 1.0;
  if (viewer.w > 0.0) {
    light = min(lamplight(point, normal) + 1.2 * view.w + 0.25 * cloth.rgb * (1.0 - normal.z), 1.1);
    shine = 0.7 * glints(point, reflect(sight, normal));
    seen = unhidden(gl_FragCoord.xy, point);
  } else {
    // Lit alike from end to end and whichever way it points, with one long highlight.
    float off = across - 0.62 * dot(normalize(side), key_light);
    light = vec3(0.16 + 0.95 * facing / (1.0 + 1.3 * off * off));
    shine = 0.2 / (1.0 + 45.0 * off * off) / (1.0 + 8.0 * off * off);
  }
  // The tip and the bumper are domed.
  float inside = min(behind, 1.45 - behind) - 0.45 * place.z * (1.0 - facing);
  float cover = clamp(0.5 - (abs(place.y) - place.z) / pixel, 0.0, 1.0) * clamp(0.5 + inside * steepness / pixel, 0.0, 1.0);
  result = vec4(to_display(light * paint.rgb + cloth.w * paint.w * shine), cover * pose.w * seen);
}
