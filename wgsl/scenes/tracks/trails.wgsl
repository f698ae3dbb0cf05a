// The pieces of all tracks that lie within their trails. With WHOLE, all the pieces of one track.
// NO_PAINTS is for a crowd that is coloured by track, with no filter.
import package::lib::curve::{Bezier, Curve, bezierBetween};
import package::scenes::tracks::head::tracks;
import package::scenes::tracks::paint::{colourAlong, colouring, crowdColour, isHidden, paintsAt};
import package::scenes::tracks::piece::{areJoined, cellOf, pieceThrough, placeOf, sampleAt};
import package::scenes::tracks::playback::{SLACK, TrackClock, ageOf, onClock, playback, trackClock};

// The most samples in a run.
const RUN = 4u;
// The brightness of the way that a selected marker has yet to go.
const AHEAD = 0.4;

@if(!WHOLE)
struct Trails {
  // The runs to draw are eight stretches of the table. Where each begins among them, and how many it skips.
  begins: vec4u,
  laterBegins: vec4u,
  skips: vec4u,
  laterSkips: vec4u,
  // In ticks.
  length: f32,
  // The brightness at a trail's far end.
  faintest: f32,
}

@if(WHOLE)
struct Trails {
  track: u32,
}

var<uniform> trails: Trails;

// See `src/scenes/tracks/runs.ts`.
@if(!WHOLE)
var runs: texture_2d<u32>;

// Some samples in a row. Each has the piece that it begins.
struct Run {
  track: u32,
  clock: TrackClock,
  first: u32,
  length: u32,
  // The first sample and the last that those pieces depend on.
  reach: vec2u,
  // What the trail shows, on the track's clock.
  since: i32,
  now: i32,
  @if(NO_PAINTS) colour: vec3f,
}

@if(!WHOLE)
fn chain(index: u32) -> Run {
  let skipped = trails.skips * vec4u(vec4u(index) >= trails.begins) + trails.laterSkips * vec4u(vec4u(index) >= trails.laterBegins);
  let record = textureLoad(runs, cellOf(index + skipped.x + skipped.y + skipped.z + skipped.w), 0);
  var run: Run;
  run.track = record.y & 0xffffffu;
  run.clock = trackClock(record);
  run.first = record.x & 0xffffffu;
  run.length = 1u + ((record.x >> 24u) & 3u);
  run.reach = run.first + vec2u(0u - ((record.x >> 26u) & 1u), run.length - 1u + (record.x >> 27u));
  run.since = onClock(run.clock, playback.since);
  run.now = onClock(run.clock, playback.now);
  @if(NO_PAINTS) run.colour = crowdColour(run.track);
  return run;
}

@if(WHOLE)
fn chain(index: u32) -> Run {
  let record = textureLoad(tracks, cellOf(trails.track), 0);
  let clock = trackClock(record);
  let first = record.x + index * RUN;
  let last = record.y & 0xffffffu;
  return Run(trails.track, clock, first, min(last + 1u - first, RUN), vec2u(record.x, last), 0, onClock(clock, playback.now));
}

fn sampleIn(run: Run, number: u32) -> vec4u {
  return sampleAt(min(run.first + number, run.reach.y));
}

fn drawnCurves(run: Run) -> vec2u {
  @if(WHOLE) return vec2u(0u, run.length);
  @if(!WHOLE) {
    let starts = vec4i(vec4u(sampleIn(run, 0u).w, sampleIn(run, 1u).w, sampleIn(run, 2u).w, sampleIn(run, 3u).w));
    let ends = vec4i(starts.yzw, i32(sampleIn(run, 4u).w));
    let passed = dot(vec4u(ends < vec4i(run.since - SLACK)), vec4u(1u));
    let begun = dot(vec4u(starts <= vec4i(run.now + SLACK)), vec4u(1u));
    return vec2u(passed, min(begun, run.length));
  }
}

fn curve(run: Run, number: u32) -> Curve {
  let clock = run.clock;
  let sample = min(run.first + number, run.reach.y);
  let before = sampleAt(max(sample, run.reach.x + 1u) - 1u);
  let start = sampleAt(sample);
  let end = sampleIn(run, number + 1u);
  let isJoined = areJoined(clock, start, end);
  // A sample that is joined to neither neighbour would otherwise show for no time at all.
  let isAlone = !isJoined & !areJoined(clock, before, start);
  let times = vec2i(i32(start.w), i32(select(start.w, end.w, isJoined)));
  @if(!WHOLE) let shown = vec2i(max(times.x, run.since), min(times.y, run.now));
  @if(WHOLE) let shown = times;
  let along = vec2f(shown - times.x) * (f32(isJoined) / f32(max(times.y - times.x, 1)));
  let part = bezierBetween(pieceThrough(clock, before, start, end, sampleIn(run, number + 2u)), along.x, along.y);
  let origin = placeOf(start);

  var isShown = (number < run.length) & (shown.x <= shown.y + select(SLACK, -1, isJoined)) & (isJoined | isAlone);
  @if(NO_PAINTS) let colours = mat2x3f(run.colour, run.colour);
  @if(!NO_PAINTS) let paints = paintsAt(sample, min(sample + 1u, run.reach.y));
  @if(!NO_PAINTS) let colours = mat2x3f(colourAlong(run.track, paints, along.x), colourAlong(run.track, paints, along.y));
  @if(!NO_PAINTS) isShown = isShown & !isHidden(paints);
  @if(!WHOLE) let youth = saturate(1.0 - vec2f(ageOf(clock, shown.x), ageOf(clock, shown.y)) / trails.length);
  @if(!WHOLE) let brightness = mix(vec2f(trails.faintest), vec2f(1.0), youth) * colouring.emphasis;
  @if(WHOLE) let brightness = select(vec2f(AHEAD), vec2f(1.0), shown <= vec2i(run.now));
  return Curve(
    Bezier(origin + part[0], origin + part[1], origin + part[2], origin + part[3]),
    vec4f(colours[0], brightness.x * f32(isShown)),
    vec4f(colours[1], brightness.y * f32(isShown)),
    isAlone,
  );
}
