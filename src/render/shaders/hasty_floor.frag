// As shaders/floor.frag, without the grain, which a moving eye cannot follow.
uniform sampler2D mirrored;
uniform vec4 mirror;

in vec3 colour;
in float mirroring;
out vec4 result;

void main() {
  vec3 seen = textureLod(mirrored, gl_FragCoord.xy * mirror.xy, 0.0).rgb;
  result = vec4(sqrt(mix(to_linear(0.5 * colour), to_linear(2.0 * seen), mirror.z * mirroring)), 1.0);
}
