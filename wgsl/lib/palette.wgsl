// Linear colours from the look's palette, or from the picture's own.
import package::lib::colour::spectrum;
import package::lib::frame::frame;

// Colour number `place`, or a blend of the two on either side.
fn blendAt(place: f32) -> vec3f {
  let last = frame.paletteSize - 1.0;
  let within = clamp(place, 0.0, last);
  let before = floor(within);
  // A list holds each colour for most of the way, since a brand's colours are wanted as they are.
  let share = saturate((within - before - 0.5) * select(1.0, 4.0, frame.isPaletteList != 0u) + 0.5);
  return mix(frame.palette[i32(before)].rgb, frame.palette[i32(min(before + 1.0, last))].rgb, share);
}

// From the first colour at 0 to the last at 1.
fn palette(t: f32) -> vec3f {
  if frame.paletteSize == 0.0 {
    return spectrum(0.66 - 0.62 * saturate(t));
  }
  return blendAt(t * (frame.paletteSize - 1.0));
}

// Through all the colours and back to the first, as `turn` goes from 0 to 1.
fn around(turn: f32) -> vec3f {
  return select(palette(abs(2.0 * fract(turn) - 1.0)), spectrum(0.56 + turn), frame.paletteSize == 0.0);
}

// The colour for one of so many things, such as flocks. `drift`, within ±0.15, shades it toward its neighbours.
fn swatch(item: u32, items: u32, drift: f32) -> vec3f {
  let size = frame.paletteSize;
  if size == 0.0 {
    return spectrum(0.56 + f32(item) / f32(items) + drift);
  }
  let inTurn = f32(item) - size * floor((f32(item) + 0.5) / size);
  let spread = ((f32(item) + 0.5) / f32(items) - 2.0 * drift) * (size - 1.0);
  return blendAt(select(spread, inTurn, frame.isPaletteList != 0u));
}

// The palette's first, middle and last colours. A family can keep it, and its markers then look nothing up.
struct Ramp {
  middle: vec3f,
  slope: vec3f,
  bend: vec3f,
}

fn ramp() -> Ramp {
  return Ramp(frame.ramp[0].rgb, frame.ramp[1].rgb, frame.ramp[2].rgb);
}

// From the first colour at -1 to the last at 1.
fn onRamp(colours: Ramp, at: f32) -> vec3f {
  return colours.middle + at * colours.slope + abs(at) * colours.bend;
}
