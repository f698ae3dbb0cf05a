// Places and times are whole numbers, so that their differences are exact however far the data reaches.
// The data's span is 2^30 ticks. A track counts from its own first tick, in as fine parts of one as fit.
const FRACTION_BITS = 20u;
const TICKS = 1073741824;
// In a track's own parts of a tick. Times this close are the same, but for rounding.
const SLACK = 2;

struct Playback {
  // The size of the samples' grid, and the point of it that is the picture's origin.
  step: vec3f,
  ticksPerSecond: f32,
  anchor: vec3u,
  // In ticks. At 0 each track has its own.
  maxGap: f32,
  // The origin, counted from the centre of the globe.
  fromCentre: vec3f,
  // 0 where there is no globe.
  globeRadius: f32,
  // Ticks and a fraction of one: the present, and where trails end.
  now: vec2i,
  since: vec2i,
}

var<uniform> playback: Playback;

struct TrackClock {
  start: i32,
  // Its parts of a tick are 2^-shift.
  shift: u32,
  // In those parts.
  maxGap: f32,
}

// From the last three words of a track's record or of a run's.
fn trackClock(record: vec4u) -> TrackClock {
  let shift = record.y >> 24u;
  let gap = select(bitcast<f32>(record.w), playback.maxGap, playback.maxGap > 0.0);
  return TrackClock(i32(record.z), shift, gap * f32(1u << shift) + f32(SLACK));
}

// A time that is far outside the track stops a little outside it.
fn onClock(clock: TrackClock, time: vec2i) -> i32 {
  let ticks = clamp(time.x - clock.start, -2 * SLACK, (TICKS >> clock.shift) + 2 * SLACK);
  return ticks * i32(1u << clock.shift) + (time.y >> (FRACTION_BITS - clock.shift));
}

// In ticks, for a time on a track's clock.
fn ageOf(clock: TrackClock, time: i32) -> f32 {
  let parts = i32(1u << clock.shift);
  let whole = playback.now.x - clock.start - (time >> clock.shift);
  return f32(whole) + f32(playback.now.y) / f32(1u << FRACTION_BITS) - f32(time & (parts - 1)) / f32(parts);
}
