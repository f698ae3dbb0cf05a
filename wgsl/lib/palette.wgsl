// Linear colours from the look's palette, or from the picture's own.
// A named palette has three colours, which are blended. A list's are wanted as they are, as a brand's would be.
import package::lib::colour::spectrum;
import package::lib::frame::frame;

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

// Each kind of palette takes its own argument.
fn choose(fromList: vec3f, onNamed: f32, hue: f32) -> vec3f {
  let colour = select(onRamp(ramp(), clamp(onNamed, -1.0, 1.0)), fromList, frame.isPaletteList != 0u);
  return select(colour, spectrum(hue), frame.paletteSize == 0.0);
}

fn listedColour(number: f32) -> vec3f {
  return frame.palette[i32(max(min(number, frame.paletteSize - 1.0), 0.0))].rgb;
}

// From the first colour at 0 to the last at 1. A list holds each colour for most of its way.
fn palette(t: f32) -> vec3f {
  let place = saturate(t) * (frame.paletteSize - 1.0);
  let fromList = mix(listedColour(place), listedColour(place + 1.0), saturate(4.0 * fract(place) - 1.5));
  return choose(fromList, 2.0 * t - 1.0, 0.66 - 0.62 * saturate(t));
}

// Through all the colours and back to the first, as `turn` goes from 0 to 1.
fn around(turn: f32) -> vec3f {
  return choose(listedColour(fract(turn) * frame.paletteSize), abs(4.0 * fract(turn) - 2.0) - 1.0, 0.56 + turn);
}

// The colour for one of so many things, such as flocks. `drift`, within ±0.15, shades it toward its neighbours.
fn swatch(item: u32, items: u32, drift: f32) -> vec3f {
  let size = max(frame.paletteSize, 1.0);
  let inTurn = f32(item) - size * floor((f32(item) + 0.5) / size);
  let share = f32(item) / f32(items);
  return choose(listedColour(inTurn), 2.0 * share + 1.0 / f32(items) - 1.0 - 4.0 * drift, 0.56 + share + drift);
}
