#version 300 es
// Read before every shader. Places are metres of the venue's frame.
precision highp float;
precision highp sampler2D;  // or llvmpipe converts each texel to half floats and back

uniform mat4 to_clip;
uniform vec4 viewer;    // w is 1 in perspective, and 0 from straight above
uniform vec4 lamps[3];  // w is the strength
// One over the width and the height in pixels; a pixel in metres, at a distance of one; the room's own light.
uniform vec4 view;
uniform highp sampler2DShadow backdrop_depth;

// The way to the one light that shapes the balls and the cue from above.
const vec3 key_light = vec3(-0.36, 0.48, 0.8);

// The corners of a triangle strip, from (-1, -1) to (1, 1).
vec2 corner_of(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }

// The way that the line of sight runs through a point, and how wide a pixel is there.
vec3 sight_at(vec3 point) { return viewer.w > 0.0 ? normalize(point - viewer.xyz) : vec3(0.0, 0.0, -1.0); }
float pixel_at(vec3 point) { return view.z * mix(1.0, distance(point, viewer.xyz), viewer.w); }

// How much of a pixel the venue leaves unhidden at that depth, once it is brought nearer by a share of its distance.
float unhidden(vec2 pixel, float depth, float nearer) {
  return textureLod(backdrop_depth, vec3(pixel.x * view.x, 1.0 - pixel.y * view.y, 1.0 - (1.0 - depth) * (1.0 + nearer)), 0.0);
}
float unhidden(vec4 clip, float nearer) {
  vec3 place = 0.5 + 0.5 * clip.xyz / clip.w;
  return unhidden(place.xy / view.xy, place.z, nearer);
}
float unhidden(vec2 pixel, vec3 point) {
  vec4 clip = to_clip * vec4(point, 1.0);
  return unhidden(pixel, 0.5 + 0.5 * clip.z / clip.w, 0.003);
}

// The signed distance to a centred box with rounded corners.
float outside_box(vec2 point, vec2 half_size, float corner) {
  vec2 beyond = abs(point) - half_size + corner;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// The lamps' light on a surface. They are wide, so it reaches a little way round.
float lamplight(vec3 point, vec3 normal) {
  float light = 0.0;
  for (int i = 0; i < 3; ++i) {
    vec3 way = lamps[i].xyz - point;
    float near = inversesqrt(dot(way, way));
    light += lamps[i].w * near * near * max(0.1 + 0.9 * dot(normal, way) * near, 0.0);
  }
  return light;
}

// What varnish shows of the lamps along a reflected line of sight: a glint, and a broad glow around it.
float glints(vec3 point, vec3 mirrored) {
  float light = 0.0;
  for (int i = 0; i < 3; ++i) {
    float off = 1.0 - dot(mirrored, normalize(lamps[i].xyz - point));
    float glint = 1.0 / (1.0 + 70.0 * off);
    light += lamps[i].w * (1.1 * glint * glint + 0.016 / (1.0 + 9.0 * off));
  }
  return light;
}

// How much more a polished surface mirrors when it is seen aslant: Schlick's term.
float aslant(float facing) {
  float rest = clamp(1.0 - facing, 0.0, 1.0), squared = rest * rest;
  return squared * squared * rest;
}

// Light is added up in linear values. A gamma of 2 is near enough to sRGB's, and much cheaper.
vec3 to_linear(vec3 colour) { return colour * colour; }
vec3 to_display(vec3 light) { return sqrt(max(light, 0.0)); }
