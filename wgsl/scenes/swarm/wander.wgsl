// Each marker's own endless spline. Control point k of marker i is a hash of (seed, i, k).
import package::lib::hash::{childKey, cubeBits, scramble, unitFloat};
import package::lib::time::Time;
import package::scenes::swarm::knot::doubledWeights;
import package::scenes::swarm::settings::swarm;

// What markers share at one time. Each runs up to a second late, so five control points are in play.
struct Beat {
  // The keys of the middle three points, which every marker needs.
  inner: vec3u,
  markersKey: u32,
  // The keys of the first point and the last.
  outer: vec2u,
  // How far the time is through its second.
  phase: f32,
  // Turns the top 24 bits of a marker's key into the seconds that it runs late.
  lagScale: f32,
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
  let inner = vec3u(childKey(pointsKey, k0), childKey(pointsKey, k1), childKey(pointsKey, k2));
  let outer = vec2u(childKey(pointsKey, oldest), childKey(pointsKey, nextPoint(k2)));
  return Beat(inner, childKey(seedKey, 0u), outer, unitFloat(time.ticks), f32(swarm.isCrowd) * 0x1p-24f);
}

struct Wander {
  key: u32,
  // The seconds since it passed the beat's middle point, from -1 to 1.
  sinceKnot: f32,
}

fn markerWander(beat: Beat, index: u32) -> Wander {
  let key = scramble(index ^ beat.markersKey);
  return Wander(key, beat.phase - f32(i32(key >> 8u)) * beat.lagScale);
}

// Whether it is still in the last second's segment.
fn isBehind(wander: Wander) -> bool {
  return wander.sinceKnot < 0.0;
}

// How far it is through its segment.
fn phaseOf(wander: Wander) -> f32 {
  return fract(wander.sinceKnot);
}

// The keys of its segment's points, p0 to p3.
fn pointKeys(beat: Beat, wander: Wander) -> vec4u {
  return select(vec4u(beat.inner, beat.outer.y), vec4u(beat.outer.x, beat.inner), isBehind(wander)) + wander.key;
}

// Uniform in a cube. `CUBE_SCALE` is left to the caller, to apply once to the blend.
fn cubePoints(keys: vec4u) -> mat4x3f {
  return mat4x3f(cubeBits(keys.x), cubeBits(keys.y), cubeBits(keys.z), cubeBits(keys.w));
}

// Its place on the spline through the `cubePoints` of its `pointKeys`, times twice `scale`.
fn doubledPlace(beat: Beat, wander: Wander, scale: f32) -> vec3f {
  let keys = vec4u(beat.inner, select(beat.outer.y, beat.outer.x, isBehind(wander))) + wander.key;
  return cubePoints(keys) * doubledWeights(wander.sinceKnot, scale);
}
