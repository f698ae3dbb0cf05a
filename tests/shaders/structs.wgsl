// Structs and arrays in every place that WGSL allows them, with numbers that need all 32 bits.
struct Key {
  bits: u32,
  pair: array<u32, 2>,
}

struct Ring {
  key: Key,
  // With `key`, this would make the same name twice.
  key_bits: u32,
  keys: array<Key, 3>,
  turn: mat2x2f,
  isSet: bool,
}

struct Given {
  offset: vec3f,
  seed: u32,
  rows: array<vec4u, 2>,
}

var<uniform> given: Given;

const PRIMES = array(0x10001u, 0x20003u, 0x30005u);
const FIRST = Key(0x7fff0001u, array(11u, 12u));
const KEYS = array(FIRST, Key(), Key(5u, array(6u, 7u)));

var<private> kept = Ring(FIRST, 1u, KEYS, mat2x2f(), true);
var<private> zeros: array<Key, 2>;

fn keyFrom(seed: u32) -> Key {
  if seed == 0u {
    return FIRST;
  }
  return Key(seed, array(seed + 1u, seed + 2u));
}

// Its result must not be named after it, with a 2.
fn ivec(seed: u32) -> array<u32, 3> {
  return array(seed, 2u * seed, 3u * seed);
}

fn swap(pair: ptr<function, array<u32, 2>>) -> Key {
  *pair = array((*pair)[1], (*pair)[0]);
  return Key(0u, *pair);
}

fn rotate(ring: ptr<function, Ring>) {
  (*ring).keys = array((*ring).keys[1], (*ring).keys[2], (*ring).keys[0]);
}

fn total(key: Key) -> u32 {
  return key.bits + 3u * key.pair[0] + 5u * key.pair[1];
}

fn lastRow(values: Given, index: u32) -> vec4u {
  return values.rows[index % 2u] + values.seed;
}

fn record(index: u32, part: u32) -> vec4u {
  let seed = given.seed;
  switch part {
    case 0u: {
      return vec4u(PRIMES[index], total(KEYS[index]), total(keyFrom(index * seed)), ivec(seed)[index]);
    }
    case 1u: {
      var ring = Ring(keyFrom(seed), 9u, KEYS, mat2x2f(1.0, 2.0, 3.0, 4.0), false);
      rotate(&ring);
      var pair = ring.keys[index].pair;
      let swapped = swap(&pair);
      ring.keys[index].pair = pair;
      ring.key = Key(ring.key.pair[1], array(ring.key.bits, ring.key_bits));
      return vec4u(total(ring.keys[index]), total(swapped), total(ring.key), u32(ring.turn[1][index % 2u]));
    }
    case 2u: {
      kept.keys[index].pair[1] += seed;
      zeros[1] = kept.keys[index];
      var sum = 0u;
      for (var i = 0u; i < 3u && array(true, true, index > 0u)[i]; i++) {
        // A name that GLSL reserves as a prefix, for a variable that is zero again each time.
        var gl = Key(i - i, array<u32, 2>());
        gl.pair[i % 2u] += seed;
        sum += total(gl);
      }
      return vec4u(total(zeros[0]), total(zeros[1]), sum, u32(kept.isSet));
    }
    case 3u: {
      let at = given.offset + f32(index);
      let split = modf(at.xy);
      return vec4u(vec2u(split.whole), u32(8.0 * split.fract.y), u32(8.0 * modf(at.z).fract));
    }
    default: {
      return lastRow(given, index);
    }
  }
}
