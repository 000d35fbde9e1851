// The inside of a shape, clear of its edge, or a cell of a glow.
in vec4 shaded;
out vec4 result;

void main() { result = shaded; }
