// The tracks' markers, as a cloud.
import package::lib::frame::now;
import package::lib::marker::Marker;
import package::lib::time::{Time, secondsBetween};
import package::scenes::tracks::head::{headAt, isShown};
import package::scenes::tracks::paint::colouring;
import package::scenes::tracks::playback::{FRACTION_BITS, TICKS, playback};

// A marker's weight is asked for straight after its place, and need not search again.
var<private> foundWeight: f32;

// The data's time. It is before the present while a shutter is open.
fn family(id: u32, time: Time) -> vec2i {
  let ticks = min(secondsBetween(time, now()) * playback.ticksPerSecond, f32(TICKS));
  let fraction = playback.now.y - i32(fract(ticks) * f32(1u << FRACTION_BITS));
  return vec2i(playback.now.x - i32(ticks) + (fraction >> FRACTION_BITS), fraction & i32((1u << FRACTION_BITS) - 1u));
}

fn marker(time: vec2i, index: u32) -> Marker {
  let head = headAt(index, time);
  foundWeight = f32(isShown(head));
  return Marker(head.position, head.colour);
}

fn weight(time: vec2i, index: u32) -> f32 {
  return foundWeight;
}

fn emphasis(time: vec2i, index: u32) -> f32 {
  return colouring.emphasis;
}
