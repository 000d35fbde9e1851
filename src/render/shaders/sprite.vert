layout(location = 0) in vec4 corners;  // the least and the most, from 0 to 1 across the picture
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 filled;  // the share of its texture, each way

out vec2 place;
flat out vec4 tint;

void main() {
  vec2 corner = 0.5 + 0.5 * corner_of(gl_VertexID);
  place = corner * filled.xy;
  tint = paint;
  gl_Position = vec4(2.0 * mix(corners.xy, corners.zw, corner) - 1.0, 0.0, 1.0);
}
