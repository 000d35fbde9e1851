layout(location = 0) in vec4 place;  // centre, radius
layout(location = 1) in vec4 turn;   // a quaternion, from the ball's own axes to the table's
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 face;  // marking, number

out vec3 on_quad;
flat out vec4 sphere;
flat out vec4 ball;  // a pixel in radii, how much light reaches it, marking, number
flat out vec4 orientation;
flat out vec4 colour;

void main() {
  float lift = place.z / place.w - 1.0;
  sphere = place;
  ball = vec4(pixel_at(place.xyz) / sphere.w, pow(clamp(1.0 + lift / 4.0, 0.0, 1.0), 3.0), face.xy);
  orientation = turn;
  colour = vec4(to_linear(paint.rgb), paint.a);

  vec3 sight = sight_at(place.xyz);
  vec3 right = normalize(cross(sight, abs(sight.z) > 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0)));
  vec2 corner = corner_of(gl_VertexID) * sphere.w * (1.04 + ball.x);
  on_quad = place.xyz + right * corner.x + cross(right, sight) * corner.y;
  gl_Position = to_clip * vec4(on_quad, 1.0);
}
