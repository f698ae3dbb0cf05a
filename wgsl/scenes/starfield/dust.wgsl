// The stars as a cloud, with the bright ones dark. They are too many to tell apart, so a bigger one is simply brighter.
import package::lib::marker::Marker;
import package::lib::palette::{onRamp, ramp};
import package::lib::time::Time;
import package::scenes::starfield::star::{placeInPalette, shownColour, starAt, starfield};

fn family(id: u32, time: Time) -> Time {
  return time;
}

fn marker(time: Time, index: u32) -> Marker {
  let star = starAt(index, time);
  return Marker(star.position, shownColour(star, onRamp(ramp(), 2.0 * placeInPalette(star) - 1.0)));
}

fn emphasis(time: Time, index: u32) -> f32 {
  let star = starAt(index, time);
  let brilliance = star.brilliance * star.brilliance;
  return select(0.25 * star.diameter * (0.01 + 0.99 * brilliance * brilliance), 0.0, index < starfield.bright);
}
