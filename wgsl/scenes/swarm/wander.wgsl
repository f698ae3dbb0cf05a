// Each marker's own endless spline. Control point k of marker i is a hash of (seed, i, k).
import package::lib::hash::{childKey, cubeBits, scramble, unitFloat};
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;

// What markers share at one time. Each runs up to a second late, so five control points are in play.
struct Beat {
  ticks: u32,
  markersKey: u32,
  lagMask: u32,
  // The keys of the points for markers in this second's segment, and for those still in the last one.
  current: vec4u,
  previous: vec4u,
}

fn nextPoint(number: u32) -> u32 {
  return select(number + 1u, 0u, number + 1u == swarm.period);
}

fn beatAt(time: Time) -> Beat {
  let seedKey = scramble(swarm.seed);
  let pointsKey = childKey(seedKey, 1u);
  var oldest = time.seconds - 2u;
  if swarm.period > 0u {
    // Some whole loops later, since times a little before zero have wrapped round.
    oldest = (oldest + 32u * swarm.period) % swarm.period;
  }
  let k0 = nextPoint(oldest);
  let k1 = nextPoint(k0);
  let k2 = nextPoint(k1);
  let current = vec4u(childKey(pointsKey, k0), childKey(pointsKey, k1), childKey(pointsKey, k2), childKey(pointsKey, nextPoint(k2)));
  let previous = vec4u(childKey(pointsKey, oldest), current.xyz);
  return Beat(time.ticks, childKey(seedKey, 0u), 0u - swarm.isCrowd, current, previous);
}

struct Wander {
  key: u32,
  // How late the marker runs, in [0, 1) seconds, and whether that leaves it in the last second's segment.
  lag: f32,
  isBehind: bool,
  // How far it is through its segment.
  t: f32,
  pointKeys: vec4u,
}

fn markerWander(beat: Beat, index: u32) -> Wander {
  let key = scramble(index ^ beat.markersKey);
  let lagTicks = key & beat.lagMask;
  let isBehind = beat.ticks < lagTicks;
  let pointKeys = select(beat.current, beat.previous, isBehind) + key;
  return Wander(key, unitFloat(lagTicks), isBehind, unitFloat(beat.ticks - lagTicks), pointKeys);
}

// Uniform in a cube. `CUBE_SCALE` is left to the caller, to apply once to the blend.
fn cubePoints(keys: vec4u) -> ControlPoints {
  return ControlPoints(cubeBits(keys.x), cubeBits(keys.y), cubeBits(keys.z), cubeBits(keys.w));
}
