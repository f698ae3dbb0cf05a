// Time in fixed point, so that it is as fine after a week as after a second.
struct Time {
  seconds: u32,
  // In 2^-32 seconds.
  ticks: u32,
}

// `seconds` must not be negative. Times before zero wrap round, and splines run through them smoothly.
fn earlier(time: Time, seconds: f32) -> Time {
  let whole = floor(seconds);
  let ticks = u32((seconds - whole) * 0x1p24f) << 8u;
  return Time(time.seconds - u32(whole) - u32(time.ticks < ticks), time.ticks - ticks);
}

// As precise after a week as after a second.
fn secondsBetween(start: Time, end: Time) -> f32 {
  return toSeconds(Time(end.seconds - start.seconds - u32(end.ticks < start.ticks), end.ticks - start.ticks));
}

// Goes from 0 to 1, 2^`octave` times a second, for an octave from -8 up. It never loses precision.
fn cycle(time: Time, octave: i32) -> f32 {
  let bits = ((time.seconds << 24u) | (time.ticks >> 8u)) << u32(octave + 8);
  return f32(bits >> 8u) * 0x1p-24f;
}

// As one float, which grows coarse after some hours. `cycle` does not.
fn toSeconds(time: Time) -> f32 {
  return f32(bitcast<i32>(time.seconds)) + f32(time.ticks) * 0x1p-32f;
}
