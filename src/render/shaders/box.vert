// A flat thing. Here lengths are millimetres of glass, and `to_clip` takes those. With GLOW it is one small cell of a
// widely blurred shape, whose edge is then found here and not for each pixel.
layout(location = 0) in vec4 place;  // centre, half size
layout(location = 1) in vec4 turn;   // cosine, sine, sheen
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish;  // corner, outline, blur, dash
layout(location = 4) in vec4 part;    // of it that is drawn: the least and the most, from its centre

out vec2 local;
out vec4 shaded;  // its colour here
flat out vec2 half_size;
flat out vec4 colour;
flat out vec4 style;

void main() {
  half_size = place.zw;
  colour = paint;
  style = finish;
  float sheen = turn.z / max(place.w, 1e-3);
  local = mix(part.xy, part.zw, greaterThan(corner_of(gl_VertexID), vec2(0.0)));
  shaded = vec4(paint.rgb * (1.0 + sheen * local.y), paint.a);
#ifdef GLOW
  shaded.a *= 1.0 - smoothstep(-style.z, style.z, outside_box(local, half_size, style.x));
#endif
  gl_Position = to_clip * vec4(place.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * local, 0.0, 1.0);
}
