// The shape of the sea floor: dunes everywhere, and banks beyond the track. A height comes with its slopes,
// as (height, along X, along Z), so that one evaluation gives a normal too.
import package::lib::hash::{scramble, unitFloat};
import package::lib::sphere::onCircle;

struct Relief {
  // Half the sides of the rectangle that is kept free of banks.
  clearing: vec2f,
  // No dune is higher.
  crest: f32,
  bankHeight: f32,
  // From the clearing's edge to where banks reach their full height.
  bankWidth: f32,
}

var<uniform> relief: Relief;

// From the highest crest to the deepest trough, in metres.
const DUNE_DEPTH = 8.0;
// The reef grows no further above the crests than this.
const HEADROOM = 2.0;
const ONE = vec3f(1.0, 0.0, 0.0);

// The step in a lattice point's number from one row to the next.
const ROW = 7919;

fn cornerValue(key: u32) -> f32 {
  return unitFloat(scramble(key));
}

// Value noise from 0 to 1, with features `size` metres across.
fn slopedNoise(at: vec2f, size: f32) -> vec3f {
  // The turn hides the lattice.
  let turn = mat2x2f(0.8, 0.6, -0.6, 0.8) * (1.0 / size);
  let point = turn * at + size;
  let cell = floor(point);
  let t = point - cell;
  let key = bitcast<u32>(i32(cell.x) + ROW * i32(cell.y));
  let corners = vec4f(cornerValue(key), cornerValue(key + 1u), cornerValue(key + u32(ROW)), cornerValue(key + u32(ROW) + 1u));
  let blend = t * t * (3.0 - 2.0 * t);
  let alongX = mix(corners.xz, corners.yw, blend.x);
  let alongY = mix(corners.xy, corners.zw, blend.y);
  let slopes = 6.0 * t * (1.0 - t) * vec2f(alongY.y - alongY.x, alongX.y - alongX.x);
  return vec3f(mix(alongX.x, alongX.y, blend.y), slopes * turn);
}

fn product(a: vec3f, b: vec3f) -> vec3f {
  return vec3f(a.x * b.x, a.x * b.yz + b.x * a.yz);
}

// From 0 to 1, with a crest at each whole `phase` and round troughs between.
fn ridges(phase: vec3f) -> vec3f {
  let wave = onCircle(fract(phase.x));
  let fall = sqrt(0.96 * wave.y * wave.y + 0.04);
  return vec3f(1.25 * (1.0 - fall), -1.25 * 0.96 * 3.1415927 * wave.x * wave.y / fall * phase.yz);
}

// Counted from the crests, so never above zero.
fn dunes(at: vec2f) -> vec3f {
  const ACROSS = vec2f(0.031, -0.016);
  let swell = slopedNoise(at, 47.3);
  let bend = slopedNoise(at, 29.6);
  let ridge = ridges(vec3f(dot(at, ACROSS), ACROSS) + 0.75 * bend + 0.6 * swell);
  return DUNE_DEPTH * (0.5 * swell + product(ridge, 0.25 * ONE + 0.25 * bend) - ONE);
}

// The broadest noise, which grows with the track so that an overview of any size has some.
fn bankNoise(at: vec2f) -> vec3f {
  return slopedNoise(at, 0.9 * relief.bankWidth);
}

fn banks(at: vec2f, shape: vec3f) -> vec3f {
  let beyond = sign(at) * max(abs(at) - relief.clearing, vec2f(0.0));
  let out = length(beyond);
  let t = min(out / relief.bankWidth, 1.0);
  let rise = vec3f(t * t * (3.0 - 2.0 * t), 6.0 * t * (1.0 - t) * beyond / (max(out, 1e-6) * relief.bankWidth));
  return relief.bankHeight * product(rise, shape);
}

fn floorHeight(at: vec2f) -> f32 {
  return relief.crest + dunes(at).x + banks(at, bankNoise(at)).x;
}
