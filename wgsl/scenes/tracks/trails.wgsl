// The pieces of all tracks that lie within their trails. With WHOLE, all the pieces of one track.
import package::lib::curve::{Bezier, Curve, bezierBetween};
import package::scenes::tracks::head::tracks;
import package::scenes::tracks::paint::{colourAlong, colouring, isHidden, paintsAt};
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

// A sample, with the first and last of its track, or of as much of it as its piece depends on.
struct Place {
  track: u32,
  clock: TrackClock,
  sample: u32,
  first: u32,
  last: u32,
  exists: bool,
}

@if(!WHOLE)
fn placeAt(index: u32) -> Place {
  let number = vec4u(index / RUN);
  let skipped = trails.skips * vec4u(number >= trails.begins) + trails.laterSkips * vec4u(number >= trails.laterBegins);
  let run = textureLoad(runs, cellOf(number.x + skipped.x + skipped.y + skipped.z + skipped.w), 0);
  let first = run.x & 0xffffffu;
  let last = first + ((run.x >> 24u) & 3u);
  let sample = first + index % RUN;
  return Place(run.y & 0xffffffu, trackClock(run), min(sample, last), first - ((run.x >> 26u) & 1u), last + (run.x >> 27u), sample <= last);
}

@if(WHOLE)
fn placeAt(index: u32) -> Place {
  let record = textureLoad(tracks, cellOf(trails.track), 0);
  return Place(trails.track, trackClock(record), record.x + index, record.x, record.y & 0xffffffu, true);
}

fn curve(index: u32) -> Curve {
  let place = placeAt(index);
  let clock = place.clock;
  let next = min(place.sample + 1u, place.last);
  let start = sampleAt(place.sample);
  let end = sampleAt(next);
  let isJoined = areJoined(clock, start, end);
  let times = vec2i(i32(start.w), i32(select(start.w, end.w, isJoined)));
  let now = onClock(clock, playback.now);
  @if(!WHOLE) let shown = vec2i(max(times.x, onClock(clock, playback.since)), min(times.y, now));
  @if(WHOLE) let shown = times;
  let before = sampleAt(max(place.sample, place.first + 1u) - 1u);
  // A sample that is joined to neither neighbour would otherwise show for no time at all.
  let isAlone = !isJoined & !areJoined(clock, before, start);
  let paints = paintsAt(place.sample, next);
  let isShown = place.exists & (shown.x <= shown.y + select(SLACK, -1, isJoined)) & (isJoined | isAlone) & !isHidden(paints);

  let along = vec2f(shown - times.x) / f32(max(times.y - times.x, 1)) * f32(isJoined);
  let part = bezierBetween(pieceThrough(clock, before, start, end, sampleAt(min(next + 1u, place.last))), along.x, along.y);
  let origin = placeOf(start);
  @if(!WHOLE) let youth = saturate(1.0 - vec2f(ageOf(clock, shown.x), ageOf(clock, shown.y)) / trails.length);
  @if(!WHOLE) let brightness = mix(vec2f(trails.faintest), vec2f(1.0), youth) * colouring.emphasis;
  @if(WHOLE) let brightness = select(vec2f(AHEAD), vec2f(1.0), shown <= vec2i(now));
  let startColour = colourAlong(place.track, paints, along.x);
  @if(NO_PAINTS) let endColour = startColour;
  @if(!NO_PAINTS) let endColour = colourAlong(place.track, paints, along.y);
  return Curve(
    Bezier(origin + part[0], origin + part[1], origin + part[2], origin + part[3]),
    vec4f(startColour, brightness.x * f32(isShown)),
    vec4f(endColour, brightness.y * f32(isShown)),
    isAlone,
  );
}
