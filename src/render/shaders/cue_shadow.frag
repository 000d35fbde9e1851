// From above. It grows fainter as it spreads.
in vec4 place;
flat in vec4 pose;
out vec4 result;

void main() {
  float across = 1.0 - smoothstep(place.z - place.w, place.z + place.w, abs(place.y));
  float along = smoothstep(-0.008, 0.012, place.x) * (1.0 - smoothstep(1.38, 1.48, place.x));
  result = vec4(0.0, 0.0, 0.0, pose.w * across * along * 0.55 / (1.0 + 28.0 * place.w));
}
