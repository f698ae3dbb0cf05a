// The piece of a track from one sample to the next. `src/scenes/tracks/spline.ts` is the same on the CPU.
import package::lib::curve::{Bezier, bezierWeights};
import package::lib::table::LIST_WIDTH;
import package::scenes::tracks::playback::{TrackClock, playback};

// A cubic through the thirds of an arc sags in its middle, by a little under this times the radius and the angle^4.
const SAG = 0.0003;
// In radians.
const OPPOSITE = 3.1;

// A place on the grid, and a time on its track's clock.
var samples: texture_2d<u32>;

fn cellOf(index: u32) -> vec2u {
  return vec2u(index % LIST_WIDTH, index / LIST_WIDTH);
}

fn sampleAt(index: u32) -> vec4u {
  return textureLoad(samples, cellOf(index), 0);
}

// The flat map's grid goes round the Earth once, so on it a difference is the short way.
fn offsetBetween(start: vec3u, end: vec3u) -> vec3f {
  return vec3f(bitcast<vec3i>(end - start)) * playback.step;
}

fn placeOf(sample: vec4u) -> vec3f {
  return offsetBetween(playback.anchor, sample.xyz);
}

fn areJoined(clock: TrackClock, start: vec4u, end: vec4u) -> bool {
  return (end.w > start.w) & (f32(end.w - start.w) <= clock.maxGap);
}

// The velocity at the sample between a piece and its neighbour, times the piece's time. It is that of a parabola,
// held on each axis to what cannot overshoot either piece (Hyman's filter).
fn tangentBetween(own: vec3f, ownTime: f32, other: vec3f, otherTime: f32) -> vec3f {
  let scaled = other * (ownTime / otherTime);
  let parabola = mix(own, scaled, ownTime / (ownTime + otherTime));
  return clamp(parabola, min(3.0 * max(own, scaled), vec3f(0.0)), max(3.0 * min(own, scaled), vec3f(0.0)));
}

// Counted from `start`. A neighbour that the track lacks is given as the sample next to it.
fn pieceThrough(clock: TrackClock, before: vec4u, start: vec4u, end: vec4u, after: vec4u) -> Bezier {
  let chord = offsetBetween(start.xyz, end.xyz);
  let time = max(f32(end.w - start.w), 1.0);
  let hasBefore = areJoined(clock, before, start);
  let hasAfter = areJoined(clock, end, after);
  let leaving = tangentBetween(chord, time, offsetBetween(before.xyz, start.xyz), max(f32(start.w - before.w), 1.0));
  let arriving = tangentBetween(chord, time, offsetBetween(end.xyz, after.xyz), max(f32(after.w - end.w), 1.0));
  // A free end has no acceleration.
  let first = select(1.5 * chord - 0.5 * select(chord, arriving, hasAfter), leaving, hasBefore);
  let last = select(1.5 * chord - 0.5 * first, arriving, hasAfter);
  let points = Bezier(vec3f(0.0), first / 3.0, chord - last / 3.0, chord);
  @if(!NO_GLOBE) {
    if playback.globeRadius > 0.0 {
      return overGlobe(points, playback.fromCentre + placeOf(start));
    }
  }
  return points;
}

// Lifts a curve, which would cut through the globe, onto the arc between its ends at each third of its way.
fn overGlobe(points: Bezier, start: vec3f) -> Bezier {
  let climb = riseAlong(start, points[3]);
  let angle = 2.0 * asin(min(0.5 * length(points[3]) / playback.globeRadius, 1.0));
  if angle > OPPOSITE {
    // Every way round is as short as another.
    let aside = 4.0 / 3.0 * playback.globeRadius * normalize(cross(start, vec3f(1.0, 7.0, 2.0)));
    return Bezier(points[0], aside, points[3] + aside, points[3]);
  }
  let square = angle * angle;
  // Equal thirds of an arc lie over unequal parts of its chord. This is 1 - cos(angle / 3).
  let versine = square / 18.0 - square * square / 1944.0;
  let inward = points[3] * (2.0 * versine / (9.0 - 6.0 * versine));
  let clearance = SAG * playback.globeRadius * square * square;
  let early = inward + liftTo(start, points * bezierWeights(1.0 / 3.0) + inward, climb / 3.0 + clearance);
  let late = liftTo(start, points * bezierWeights(2.0 / 3.0) - inward, 2.0 * climb / 3.0 + clearance) - inward;
  return Bezier(points[0], points[1] + 3.0 * early - 1.5 * late, points[2] + 3.0 * late - 1.5 * early, points[3]);
}

// |start + offset| - |start|, without subtracting two large numbers.
fn riseAlong(start: vec3f, offset: vec3f) -> f32 {
  return dot(2.0 * start + offset, offset) / max(length(start + offset) + length(start), 1.0);
}

fn liftTo(start: vec3f, offset: vec3f, rise: f32) -> vec3f {
  let place = start + offset;
  return place * ((rise - riseAlong(start, offset)) / max(length(place), 1.0));
}
