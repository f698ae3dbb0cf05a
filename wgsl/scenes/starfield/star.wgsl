import package::lib::frame::frame;
import package::lib::hash::{childKey, inCube, scramble, unitFloat};
import package::lib::sphere::onCircle;
import package::lib::time::Time;

struct Starfield {
  seed: u32,
  // So many stars are drawn one by one.
  bright: u32,
  // The share of its flight that a star's streak shows.
  streak: f32,
}

var<uniform> starfield: Starfield;

const FLIGHT_SECONDS = 3.0;
const WHOLE_SECONDS = u32(FLIGHT_SECONDS);

struct Star {
  aim: vec2f,
  offset: f32,
  // From 0 to 1.
  progress: f32,
  position: vec3f,
  // In CSS pixels.
  diameter: f32,
  colour: vec3f,
  // From 0 to 1, and for most stars near 0.
  brilliance: f32,
}

// At full saturation and value, for a hue in sixths of a turn from red to blue.
fn hueColour(sixths: f32) -> vec3f {
  return saturate(vec3f(2.0 - sixths, 2.0 - abs(sixths - 2.0), sixths - 2.0));
}

fn positionAt(aim: vec2f, progress: f32) -> vec3f {
  return vec3f(progress * aim, 2.0 * progress - 1.0);
}

fn starAt(index: u32, time: Time) -> Star {
  let random = inCube(childKey(scramble(starfield.seed), index));
  // Uniform in the unit disc. A square would show as a square tunnel.
  let aim = onCircle(random.x) * sqrt(0.5 + 0.5 * random.y);
  let offset = min(0.5 + 0.5 * random.z, 0.9999999) * FLIGHT_SECONDS;
  let globalTime = f32((time.seconds + WHOLE_SECONDS) % WHOLE_SECONDS) + unitFloat(time.ticks);
  let flights = (globalTime + offset) / FLIGHT_SECONDS;
  let u = flights - f32(flights >= 1.0);
  // Steps of √3 spread the ranks evenly.
  let rank = 1.0 - unitFloat(index * 0xbb67ae85u);
  let brilliance = rank * rank * rank * rank;
  return Star(aim, offset, u, positionAt(aim, u), 1.0 + 3.0 * u, hueColour(4.0 * (1.0 - u)), brilliance * brilliance);
}

// A star goes through the palette as it nears, and some go further than others.
fn placeInPalette(star: Star) -> f32 {
  let warmth = fract(97.0 * star.offset);
  return min(sqrt(star.progress) * (0.08 + 1.3 * warmth * warmth), 1.0);
}

// Linear. `fromPalette` is the colour at its place there.
fn shownColour(star: Star, fromPalette: vec3f) -> vec3f {
  // Starlight is too pale for paper.
  let shade = select(1.0, 0.25, (frame.isInk != 0u) & (frame.isPaletteChosen == 0u));
  return select(shade * fromPalette, star.colour * star.colour, frame.paletteSize == 0.0);
}
