// The craters of one size, within a factor of two. Space is cut into cubes, each with a crater wholly inside it, which
// shows if the ground passes near. So a place looks at only one. Three such grids overlap, each shifted at random.
import package::lib::hash::{childKey, inCube, scramble};
import package::scenes::planet::craters::bowl::{Dent, REACH, axisAt, bowlOf, craters, dig};
import package::scenes::planet::fixed::fromFixed;

const GRIDS = 3u;
// The cubes of octave 0 are one radius wide, which is this many bits of a place.
const CUBE_BITS = 29u;
// In a cube's widths. The largest reaches its sides.
const SMALLEST = 0.14;
const LARGEST = 0.26;
// A crater fades from this share of its reach, above and below it too.
const FADE_START = 0.7;

// A place on the stretched body.
struct Spot {
  whole: vec3i,
  position: vec3f,
}

fn spotAt(place: vec3i) -> Spot {
  let bits = vec3u(10u);
  let whole = (place >> bits) * craters.stretch + (((place & vec3i(1023)) * craters.stretch) >> bits);
  return Spot(whole, fromFixed(whole));
}

// The crater of the cube that holds a spot.
struct Crater {
  // From its centre to the spot.
  away: vec3f,
  radius: f32,
  age: f32,
  // Whether it is there at all, and reaches the spot.
  isMet: bool,
}

fn craterInGrid(spot: Spot, octave: u32, grid: u32) -> Crater {
  let gridKey = childKey(scramble(craters.seed), 16u + octave * GRIDS + grid);
  let shifted = bitcast<vec3u>(spot.whole) + gridKey * vec3u(0x915f77f5u, 0xca0bb079u, 0xd21f22cdu);
  let bits = CUBE_BITS - octave;
  let cube = (shifted >> vec3u(bits)) * vec3u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  let key = scramble(gridKey + cube.x + cube.y + cube.z);
  // Whether it is there, its size and its wear.
  let random = vec3f(vec3i((vec3u(key) >> vec3u(0u, 10u, 20u)) & vec3u(1023u))) / 1024.0;

  let width = fromFixed(vec3i(1 << bits)).x;
  let radius = mix(SMALLEST, LARGEST, random.y) * width;
  let reach = REACH * radius;
  let within = fromFixed(bitcast<vec3i>(shifted & vec3u((1u << bits) - 1u)));
  let away = within - 0.5 * width - (0.5 * width - reach) * inCube(key);
  return Crater(away, radius, random.z, dot(away, away) < reach * reach && random.x < craters.density);
}

fn digCrater(older: Dent, spot: Spot, crater: Crater) -> Dent {
  let away = crater.away;
  let radius = crater.radius;
  let reach = REACH * radius;
  let distance = length(away) + 1e-12;
  let axis = axisAt(spot.position - away);
  let axisSquared = dot(axis, axis) + 1e-12;
  let across = away - axis * (dot(away, axis) / axisSquared);
  let span = length(across) + 1e-12;
  let fadeWidth = (1.0 - FADE_START) * reach;
  let left = saturate((reach - distance) / fadeWidth);
  let share = vec4f(away * (-6.0 * left * (1.0 - left) / (fadeWidth * distance)), left * left * (3.0 - 2.0 * left));
  // Most are old.
  let wear = crater.age * (2.0 - crater.age);
  return dig(older, bowlOf(radius, wear, sqrt(axisSquared)), span / radius, across / span, share);
}

// Its slope is on the stretched body.
fn octaveDent(spot: Spot, octave: u32) -> Dent {
  let first = craterInGrid(spot, octave, 0u);
  let second = craterInGrid(spot, octave, 1u);
  let third = craterInGrid(spot, octave, 2u);
  // Most spots meet one at most, so neighbours that meet different ones dig them in the same turn.
  var dent = Dent();
  for (var met = u32(first.isMet) | (u32(second.isMet) << 1u) | (u32(third.isMet) << 2u); met != 0u; met &= met - 1u) {
    var next = third;
    if (met & 1u) != 0u {
      next = first;
    } else if (met & 2u) != 0u {
      next = second;
    }
    dent = digCrater(dent, spot, next);
  }
  return dent;
}
