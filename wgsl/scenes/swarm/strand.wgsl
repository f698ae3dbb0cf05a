// What flocks are made of. A marker's control point is its leader's, plus its strand's offset, plus a random
// offset of its own. Both offsets grow with how far it runs behind, so a flock is a comet of silk.
import package::lib::hash::{CUBE_SCALE, childKey, goldenFloat, inCube, scramble, unitFloat};
import package::lib::palette::swatch;
import package::lib::sphere::onSphere;
import package::lib::spline::ControlPoints;
import package::lib::time::{Time, earlier};
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, Wander, beatAt, cubePoints, isBehind, markerWander, pointKeys};

// A strand is this many families, each a second long, nose to tail.
const STRAND_SECONDS = 2u;
const LATEST_START = 1.2;
const FLOCK_SECONDS = f32(STRAND_SECONDS) + LATEST_START;
// Leaders turn in this ellipsoid.
const RANGE = vec3f(1.45, 1.0, 1.0);
const STRAND_SPREAD = 0.24;
// With the dust this stays under 1, so no control point can fall at the planet's centre.
const ORBIT_SPREAD = 0.14;
// Strands gather into this many threads a flock, which stay crisp where a veil would be grainy.
const THREADS = 13u;
const DUST_SPREAD = 0.16;
// A marker's key gives it one of so many degrees of straying.
const STRAYS = 4096u;

// One control point of a family.
struct Knot {
  leader: vec3f,
  offset: vec3f,
}

// Where a family is in its flock's tail.
struct Tail {
  // The colour at the leader, and what is added to it by the tip.
  head: vec3f,
  // The `markerAlong` of a marker that is at the beat's middle point.
  alongAtKnot: f32,
  toTip: vec3f,
}

struct Strand {
  beat: Beat,
  tail: Tail,
  knots: array<Knot, 5>,
}

fn pow3(x: f32) -> f32 {
  return x * x * x;
}

// `shape` places the strand on a loop round the leader, which twists and folds from knot to knot.
fn knot(flockKey: u32, pointKey: u32, shape: vec3f, orbits: bool) -> Knot {
  let key = flockKey + pointKey;
  let inside = inCube(key);
  // Turning near the rim makes long sweeps.
  var leader = inside * inverseSqrt(dot(inside, inside) + 0.12) * RANGE;
  if orbits {
    leader = onSphere(key);
  }
  let axes = mat3x3f(inCube(key + 0x3c6ef372u), inCube(key + 0xa54ff53au), inCube(key + 0x510e527fu));
  return Knot(leader, axes * shape);
}

fn familyStrand(id: u32, time: Time, orbits: bool) -> Strand {
  let flock = id % swarm.flocks;
  let number = id / swarm.flocks / STRAND_SECONDS;
  let second = id / swarm.flocks % STRAND_SECONDS;
  let flockKey = childKey(childKey(scramble(swarm.seed), 2u), flock);
  let strandKey = childKey(flockKey, number);

  let start = unitFloat(strandKey);
  // Flocks are out of step, so that they do not all turn at once.
  let flockTime = earlier(time, unitFloat(flockKey));
  let delay = f32(second) + LATEST_START * pow3(start);
  let beat = beatAt(earlier(flockTime, delay));

  // A square pushed out to a circle: the GPU's sine differs too much from one device to the next.
  let turn = goldenFloat(number % THREADS) + 0.08 * pow3(pow3(goldenFloat(strandKey)));
  let ring = normalize(abs(fract(turn + vec2f(0.0, 0.25)) * 4.0 - 2.0) - 1.0);
  let shape = vec3f(ring, ring.x * ring.y * 1.4) * select(STRAND_SPREAD, ORBIT_SPREAD, orbits);
  let knots = array(
    knot(flockKey, beat.outer.x, shape, orbits),
    knot(flockKey, beat.inner.x, shape, orbits),
    knot(flockKey, beat.inner.y, shape, orbits),
    knot(flockKey, beat.inner.z, shape, orbits),
    knot(flockKey, beat.outer.y, shape, orbits),
  );

  let head = swatch(flock, swarm.flocks, 0.045 * ring.x + 0.04);
  let tip = swatch(flock, swarm.flocks, 0.045 * ring.x - 0.1);
  return Strand(beat, Tail(head, (delay + beat.phase) * (1.0 / FLOCK_SECONDS), tip - head), knots);
}

// From 0 at the leader to 1 at the tip of the tail.
fn markerAlong(tail: Tail, wander: Wander) -> f32 {
  return tail.alongAtKnot - wander.sinceKnot * (1.0 / FLOCK_SECONDS);
}

fn markerColour(tail: Tail, wander: Wander) -> vec3f {
  return tail.head + tail.toTip * markerAlong(tail, wander);
}

// What the strand's offsets and the marker's own `cubePoints` are multiplied by.
struct Spread {
  flare: f32,
  dust: f32,
}

// `dustScale` costs nothing if it is a constant.
fn markerSpread(tail: Tail, wander: Wander, dustScale: f32) -> Spread {
  let along = markerAlong(tail, wander);
  let along2 = along * along;
  // Most markers hug their strand, and a few stray far.
  let stray = f32(i32(wander.key % STRAYS)) * (1.0 / f32(STRAYS));
  let stray2 = stray * stray;
  let straying = pow3(stray2 * stray2) + 0.6 * (along2 * along2 * stray);
  let unit = CUBE_SCALE * dustScale;
  return Spread(along * (1.6 - 0.6 * along), 0.003 * unit + DUST_SPREAD * unit * (along * straying));
}

// A marker's control points.
fn strandPoints(strand: Strand, index: u32) -> ControlPoints {
  let wander = markerWander(strand.beat, index);
  let spread = markerSpread(strand.tail, wander, 1.0);
  let k = strand.knots;
  let a = k[0].leader + spread.flare * k[0].offset;
  let b = k[1].leader + spread.flare * k[1].offset;
  let c = k[2].leader + spread.flare * k[2].offset;
  let d = k[3].leader + spread.flare * k[3].offset;
  let e = k[4].leader + spread.flare * k[4].offset;
  let late = isBehind(wander);
  let onStrand = ControlPoints(select(b, a, late), select(c, b, late), select(d, c, late), select(e, d, late));
  return onStrand + cubePoints(pointKeys(strand.beat, wander)) * spread.dust;
}
