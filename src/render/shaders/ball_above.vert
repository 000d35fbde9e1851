layout(location = 0) in vec4 place;  // centre, radius
layout(location = 1) in vec4 turn;   // a quaternion, from the ball's own axes to the table's
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 face;  // marking, number

uniform vec4 aperture;

out vec2 from_centre;  // in radii
flat out vec4 sphere;
flat out vec4 ball;
flat out vec4 orientation;
flat out vec4 colour;

void main() {
  float lift = place.z / place.w - 1.0;
  // From straight above, size is the only hint of height.
  sphere = vec4(place.xyz, place.w * (1.0 + 0.06 * lift));
  float lit = aperture.w > 0.0 ? 1.0 : min(lamplight(place.xyz, vec3(0.0, 0.0, 1.0)) + 1.8 * view.w, 1.0);
  ball = vec4(view.z / sphere.w, lit * pow(clamp(1.0 + lift / 4.0, 0.0, 1.0), 3.0), face.xy);
  orientation = turn;
  colour = vec4(to_linear(paint.rgb), paint.a);
  from_centre = corner_of(gl_VertexID) * (1.0 + 0.2 * aperture.w + ball.x);
  gl_Position = to_clip * vec4(place.xy + from_centre * sphere.w, place.z, 1.0);
}
