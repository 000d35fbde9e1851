// A flat thing. Here lengths are millimetres of glass, and `to_clip` takes those.
layout(location = 0) in vec4 place;  // centre, half size
layout(location = 1) in vec4 turn;   // cosine, sine, room to leave for a soft edge, sheen
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish;  // corner, outline, blur, dash

out vec2 local;
flat out vec2 half_size;
flat out vec4 colour;
flat out vec4 style;
flat out float sheen;

void main() {
  half_size = place.zw;
  colour = paint;
  style = finish;
  sheen = turn.w / max(place.w, 1e-3);
  local = corner_of(gl_VertexID) * (half_size + turn.z);
  gl_Position = to_clip * vec4(place.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * local, 0.0, 1.0);
}
