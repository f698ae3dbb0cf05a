// Markers that pour along a path at a steady speed, each wandering round it on a spline of its own.
// A family covers one short stretch of the path, so its markers need not look the path up.
import package::lib::frame::frame;
import package::lib::hash::{CUBE_SCALE, unitFloat};
import package::lib::marker::{FAMILIES, Marker};
import package::lib::palette::{around, swatch};
import package::lib::spline::ControlPoints;
import package::lib::table::listed;
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, doubledPlace, markerWander, phaseOf, pointKeys};

struct Stream {
  // Shaders count from here.
  centre: vec3f,
  // The furthest that a marker strays.
  spread: f32,
  steps: f32,
  isClosed: u32,
  // A whole number of laps takes this many seconds.
  period: u32,
  // In laps a second.
  lapRate: f32,
  // The share of the markers that stand out from the rest.
  standouts: f32,
}

var<uniform> stream: Stream;
var route: texture_2d<u32>;

const STRETCH = 1.0 / f32(FAMILIES);
// A marker's key gives it one of so many places in its stretch, and one of so many degrees of straying.
const PLACES = 4096u;
const STRAYS = 1048576u;
// The emphasis of the furthest of the faint markers, over the share that stand out.
const FAINTNESS = 0.7;
// A spline through points of the unit cube stays this near its centre.
const FURTHEST = 2.166;

struct Stretch {
  beat: Beat,
  // A parabola through its start, middle and end: the coefficients of 1, s and s², for s up to `PLACES`.
  curve: mat3x3f,
  // A marker's own control points are scaled by `x + y * stray²`.
  spread: vec2f,
  colour: vec3f,
  // Falls to 0 at the ends of an open path.
  presence: f32,
  // For `emphasis`.
  faintness: f32,
  standsOutFrom: f32,
}

fn routeAt(share: f32) -> vec3f {
  let steps = select(share, share - 1.0, share > 1.0) * stream.steps;
  return mix(listed(route, u32(steps)).xyz, listed(route, u32(steps) + 1u).xyz, fract(steps));
}

// Whole periods are taken off first, so it never loses precision.
fn lapsAt(time: Time) -> f32 {
  let seconds = (time.seconds + 32u * stream.period) % stream.period;
  return (f32(seconds) + unitFloat(time.ticks)) * stream.lapRate;
}

fn family(id: u32, time: Time) -> Stretch {
  // An odd step near the golden ratio visits every stretch, and spreads even a few markers evenly.
  let home = f32(id * 2531u % FAMILIES) * STRETCH;
  let lap = fract(home + lapsAt(time));
  // On an open path a stretch goes back to the start in one piece.
  let start = select(min(lap, 1.0 - STRETCH), lap, stream.isClosed != 0u);
  let a = routeAt(start);
  let b = routeAt(start + 0.5 * STRETCH) - a;
  let c = routeAt(start + STRETCH) - a;
  let presence = select(saturate(100.0 * min(lap, 1.0 - lap) - 0.2), 1.0, stream.isClosed != 0u);

  // Flocks are comets nose to tail, which shows the motion at any count.
  let flocks = home * f32(swarm.flocks);
  let behind = 1.0 - fract(flocks);
  let width = select(1.0, 0.04 + 0.96 * behind * (2.0 - behind), swarm.flocks > 0u);
  var colour = swatch(u32(flocks), max(swarm.flocks, 1u), 0.05 - 0.14 * behind);
  if swarm.flocks == 0u {
    colour = around(home);
  }
  let spread = width * stream.spread * CUBE_SCALE / FURTHEST * vec2f(0.08, 0.92 / (f32(STRAYS) * f32(STRAYS)));
  let curve = mat3x3f(a, (4.0 * b - c) / f32(PLACES), (2.0 * c - 4.0 * b) / f32(PLACES * PLACES));
  // No marker is to stand out in a false colour, so then the crowd gets that light too.
  let emphases = select(vec2f(FAINTNESS * stream.standouts, 1.0 - stream.standouts), vec2f((2.0 + FAINTNESS) * stream.standouts, 1.0), frame.isColourPicked != 0u);
  return Stretch(beatAt(time), curve, spread, colour, presence, emphases.x / f32(STRAYS), emphases.y * f32(STRAYS));
}

fn strayOf(key: u32) -> f32 {
  return f32(i32(key % STRAYS));
}

// Where the marker is in its stretch, and what its own control points are scaled by.
fn markerPlace(stretch: Stretch, key: u32) -> vec4f {
  let s = f32(i32(key % PLACES));
  let stray = strayOf(key);
  let curve = stretch.curve;
  return vec4f(curve[0] + s * (curve[1] + s * curve[2]), stretch.spread.x + stretch.spread.y * (stray * stray));
}

// Its own points, carried along at the stream's velocity. A spline follows such steady motion exactly.
fn controlPoints(stretch: Stretch, index: u32) -> ControlPoints {
  let wander = markerWander(stretch.beat, index);
  let place = markerPlace(stretch, wander.key);
  let velocity = f32(PLACES) * (stretch.curve[1] + f32(PLACES) * stretch.curve[2]) * stream.lapRate / STRETCH;
  let p1 = place.xyz - velocity * phaseOf(wander);
  let own = cubePoints(pointKeys(stretch.beat, wander)) * place.w;
  return ControlPoints(p1 - velocity, p1, p1 + velocity, p1 + 2.0 * velocity) + own;
}

fn marker(stretch: Stretch, index: u32) -> Marker {
  let wander = markerWander(stretch.beat, index);
  let place = markerPlace(stretch, wander.key);
  return Marker(place.xyz + place.w * doubledPlace(stretch.beat, wander, 0.5), stretch.colour);
}

// Most markers keep near the path, where they would merge into a tube. So those are faint, and a few of the
// strays are bright enough to be followed by eye.
fn emphasis(stretch: Stretch, index: u32) -> f32 {
  let stray = strayOf(markerWander(stretch.beat, index).key);
  return select(stretch.faintness * stray, 1.0, stray > stretch.standsOutFrom);
}
