import package::lib::hash::CUBE_SCALE;

fn latticeValues(keys: vec4u) -> vec4f {
  let bits = (keys ^ (keys >> vec4u(16u))) * 0x21f0aaadu;
  return vec4f(bitcast<vec4i>((bits ^ (bits >> vec4u(15u))) * 0x735a2d97u)) * CUBE_SCALE;
}

// Smooth value noise in [-1, 1], with features about one unit across.
fn noise(at: vec3f) -> f32 {
  const STRIDES = vec3u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  let cell = floor(at);
  let within = at - cell;
  let blend = within * within * (3.0 - 2.0 * within);
  let strides = bitcast<vec3u>(vec3i(cell)) * STRIDES;
  // The last is the sum of the two before it, wrapped.
  let keys = strides.x + strides.y + strides.z + vec4u(0u, STRIDES.x, STRIDES.y, 0x24234428u);
  let face = mix(latticeValues(keys), latticeValues(keys + STRIDES.z), blend.z);
  let edge = mix(face.xy, face.zw, blend.y);
  return mix(edge.x, edge.y, blend.x);
}

// Octaves of noise, each twice as fine and half as strong. `pixel` is a pixel's width in units of `at`:
// an octave fades out before it is fine enough to shimmer.
fn fractal(at: vec3f, octaves: u32, pixel: f32) -> f32 {
  // Turning each octave hides the lattice.
  const TURN = mat3x3f(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (2.0 / 3.0);
  var sum = 0.0;
  var point = at;
  var size = 1.0;
  for (var octave = 0u; octave < octaves && size > 2.0 * pixel; octave++) {
    point = TURN * point;
    sum += size * noise(0.5 * point) * (1.0 - smoothstep(0.25, 0.5, pixel / size));
    size *= 0.5;
  }
  return sum;
}

// A cosine of one period a unit, from 0 to 1, that fades to its mean where a pixel spans too much of it.
fn stripes(at: f32, pixel: f32) -> f32 {
  return 0.5 + 0.5 * cos(6.2831853 * (fract(at) - 0.5)) * (1.0 - smoothstep(0.15, 0.5, pixel));
}
