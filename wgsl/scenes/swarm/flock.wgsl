// Markers in flocks. A marker's control point is its leader's, plus its strand's offset, plus a random
// offset of its own. Both offsets grow with how far it runs behind, so a flock is a comet of silk.
import package::lib::hash::{CUBE_SCALE, childKey, goldenFloat, inCube, scramble, unitFloat};
import package::lib::marker::Marker;
import package::lib::palette::swatch;
import package::lib::sphere::onSphere;
import package::lib::spline::{ControlPoints, catmullRomWeights};
import package::lib::time::{Time, earlier};
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, Wander, beatAt, cubePoints, markerWander};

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

// One control point of a family.
struct Knot {
  leader: vec3f,
  offset: vec3f,
}

struct Strand {
  beat: Beat,
  // How far its first marker is behind the leader, in seconds.
  delay: f32,
  knots: array<Knot, 5>,
  // The colour at the leader, and what is added to it by the tip of the tail.
  head: vec3f,
  toTail: vec3f,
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

fn family(id: u32, time: Time) -> Strand {
  return familyStrand(id, time, false);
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
    knot(flockKey, beat.previous.x, shape, orbits),
    knot(flockKey, beat.current.x, shape, orbits),
    knot(flockKey, beat.current.y, shape, orbits),
    knot(flockKey, beat.current.z, shape, orbits),
    knot(flockKey, beat.current.w, shape, orbits),
  );

  let head = swatch(flock, swarm.flocks, 0.045 * ring.x + 0.04);
  return Strand(beat, delay, knots, head, swatch(flock, swarm.flocks, 0.045 * ring.x - 0.1) - head);
}

struct Place {
  // From 0 at the leader to 1 at the tip of the tail.
  along: f32,
  // What the strand's offsets and the marker's own are multiplied by.
  flare: f32,
  dust: f32,
}

fn markerPlace(strand: Strand, wander: Wander) -> Place {
  let along = (strand.delay + wander.lag) * (1.0 / FLOCK_SECONDS);
  // Most markers hug their strand, and a few stray far.
  let stray = unitFloat(wander.key << 20u);
  let stray4 = stray * stray * stray * stray;
  let dust = 0.003 + DUST_SPREAD * along * (pow3(stray4) + 0.6 * pow3(along) * along * stray);
  return Place(along, along * (1.6 - 0.6 * along), dust * CUBE_SCALE);
}

fn markerColour(strand: Strand, wander: Wander) -> vec3f {
  return strand.head + strand.toTail * markerPlace(strand, wander).along;
}

fn controlPoints(strand: Strand, index: u32) -> ControlPoints {
  let wander = markerWander(strand.beat, index);
  let place = markerPlace(strand, wander);
  let k = strand.knots;
  let a = k[0].leader + place.flare * k[0].offset;
  let b = k[1].leader + place.flare * k[1].offset;
  let c = k[2].leader + place.flare * k[2].offset;
  let d = k[3].leader + place.flare * k[3].offset;
  let e = k[4].leader + place.flare * k[4].offset;
  let late = wander.isBehind;
  let onStrand = ControlPoints(select(b, a, late), select(c, b, late), select(d, c, late), select(e, d, late));
  return onStrand + cubePoints(wander.pointKeys) * place.dust;
}

// The spline through `controlPoints`, blended term by term, which is cheaper than building them.
fn marker(strand: Strand, index: u32) -> Marker {
  let wander = markerWander(strand.beat, index);
  let place = markerPlace(strand, wander);
  let weights = catmullRomWeights(wander.t);
  let w = select(vec4f(0.0, weights.xyz), weights, wander.isBehind);
  let last = select(weights.w, 0.0, wander.isBehind);
  let k = strand.knots;
  let leader = mat4x3f(k[0].leader, k[1].leader, k[2].leader, k[3].leader) * w + k[4].leader * last;
  let offset = mat4x3f(k[0].offset, k[1].offset, k[2].offset, k[3].offset) * w + k[4].offset * last;
  let own = cubePoints(wander.pointKeys) * weights;
  return Marker(leader + place.flare * offset + place.dust * own, markerColour(strand, wander));
}
