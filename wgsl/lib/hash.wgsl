// Stateless random numbers: the same integers give the same bits on every GPU.

// A bijection in which every input bit affects every output bit. The multipliers are from Chris
// Wellons's hash prospector.
fn scramble(value: u32) -> u32 {
  var bits = (value ^ (value >> 16u)) * 0x21f0aaadu;
  bits = (bits ^ (bits >> 15u)) * 0x735a2d97u;
  return bits ^ (bits >> 15u);
}

// The key of the numbered child of a key. Keys are nested to hash any tuple.
fn childKey(key: u32, child: u32) -> u32 {
  return scramble(key ^ (child * 0x9e3779b1u + 0x7f4a7c15u));
}

// Uniform in [0, 1). It goes through i32, which converts to a float faster than u32 in software.
fn unitFloat(bits: u32) -> f32 {
  return f32(i32(bits >> 8u)) * 0x1p-24f;
}

// The bits of `goldenFloat`. Those of a sum are the sum of those of its parts.
fn goldenBits(number: u32) -> u32 {
  return number * 0x9e3779b9u;
}

// Uniform in [0, 1) like `unitFloat`, but consecutive numbers spread out evenly.
fn goldenFloat(number: u32) -> f32 {
  return unitFloat(goldenBits(number));
}

// What `cubeBits` is multiplied by to span [-1, 1].
const CUBE_SCALE = 0x1p-31f;

// A uniform point in a cube, from the sum of two keys. Keys are scrambled already, so one round will
// do. The last multipliers are the first three powers of 0x915f77f5, which spread the 2^32 values over
// an even lattice, finely spaced on every axis.
fn cubeBits(key: u32) -> vec3f {
  let bits = (key ^ (key >> 16u)) * 0x21f0aaadu;
  return vec3f(bitcast<vec3i>((bits ^ (bits >> 15u)) * vec3u(0x915f77f5u, 0xca0bb079u, 0xd21f22cdu)));
}

// Uniform in [-1, 1]³.
fn inCube(key: u32) -> vec3f {
  return cubeBits(key) * CUBE_SCALE;
}
