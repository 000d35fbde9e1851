// A prop's image in the floor, which is too faint to show grain or glints.
in vec4 colour;
in vec4 seen_at;
out vec4 result;  // with its alpha multiplied in

void main() { result = vec4(min(0.5 * colour.rgb, 1.0), 1.0) * colour.w * unhidden(seen_at, 0.003); }
