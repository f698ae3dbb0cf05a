// All that shadows depend on, besides the ground. They are found before the body is stretched.
import package::scenes::planet::fixed::FIXED_ONE;

// The widest that a shadow's soft edge is under a high and a low sun, as sines.
const NOON_MARGIN = 0.18;
const NIGHT_MARGIN = 0.06;

struct Sunlight {
  toSun: vec3f,
  // The share of heights over the datum that is shown.
  relief: f32,
  // As numbers of fixed.wgsl.
  seaRadius: i32,
  datumRadius: i32,
  // Of a ball that the ground hides.
  innerRadius: f32,
  // No horizon has a greater slope.
  steepest: f32,
}

var<uniform> sunlight: Sunlight;

// How much higher one radius is shown than another, as a number of fixed.wgsl.
fn shownRise(radius: i32, base: i32) -> f32 {
  let flooded = max(radius, sunlight.seaRadius) - max(base, sunlight.seaRadius);
  let pressed = max(radius, sunlight.datumRadius) - max(base, sunlight.datumRadius);
  return f32(flooded) - f32(pressed) * (1.0 - sunlight.relief);
}

fn shownRadius(radius: i32) -> f32 {
  return f32(sunlight.datumRadius) + shownRise(radius, sunlight.datumRadius);
}

// The cosine and the sine of the sun's elevation.
fn sunOver(up: vec3f) -> vec2f {
  return vec2f(length(cross(up, sunlight.toSun)), dot(up, sunlight.toSun));
}

// The sine of the highest horizon that is allowed. It sinks as the sun passes it, so that shadows fade before noon.
fn highestHorizon(sun: vec2f) -> f32 {
  let steepest = normalize(vec2f(1.0, sunlight.steepest)).y;
  return steepest - 2.0 * clamp(sun.y - steepest, 0.0, NOON_MARGIN / 3.0);
}

// False at noon and at night, where the horizon makes no difference.
fn isSunLow(sun: vec2f, radius: i32) -> bool {
  let isNoon = sun.y > highestHorizon(sun) + NOON_MARGIN;
  let isNight = sun.y < -NIGHT_MARGIN && sun.x * shownRadius(radius) / FIXED_ONE < sunlight.innerRadius - 0.25 * NIGHT_MARGIN;
  return !isNoon && !isNight;
}
