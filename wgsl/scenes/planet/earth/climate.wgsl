// What grows where. Colours are linear.
import package::scenes::planet::style::style;

const SAND = vec3f(0.56, 0.46, 0.29);
const DESERT = vec3f(0.52, 0.34, 0.16);
const RED_DESERT = vec3f(0.36, 0.16, 0.07);
const SAVANNA = vec3f(0.3, 0.25, 0.085);
const GRASS = vec3f(0.115, 0.19, 0.042);
const TUNDRA = vec3f(0.16, 0.155, 0.08);
const JUNGLE = vec3f(0.03, 0.085, 0.018);
const TAIGA = vec3f(0.022, 0.06, 0.024);
const GREY_ROCK = vec3f(0.22, 0.205, 0.175);
const RED_ROCK = vec3f(0.27, 0.15, 0.085);
const SNOW = vec3f(0.8, 0.83, 0.88);

// A tree can stand at each vertex of this level, and be this many radii high.
const TREE_LEVEL = 20u;
const TREE_HEIGHT = 0.0000034;

// What an earth keeps in a relief's `marks`.
struct Marks {
  // Positive in a gully and negative on a ridge, and a noise for what grows. Each has a mean square of about 1.
  hollow: f32,
  cover: f32,
  // From 0 on a plain to 1 in the mountains.
  ruggedness: f32,
  steepness: f32,
}

fn packMarks(marks: Marks) -> vec4f {
  return vec4f(marks.hollow, marks.cover, marks.ruggedness, marks.steepness);
}

fn unpackMarks(values: vec4f) -> Marks {
  return Marks(values.x, values.y, values.z, values.w);
}

// Both are roughly from 0 to 1. Water freezes at a warmth of 0.
struct Climate {
  warmth: f32,
  rain: f32,
}

// `altitude` is about 1 on the highest peaks, and `latitude` is the sine of the angle from the equator.
fn climateAt(altitude: f32, latitude: f32, mottle: f32) -> Climate {
  let warmth = 0.95 - 1.15 * latitude * latitude - 1.2 * altitude - 0.2 * mottle;
  // Air sinks, and is dry, in a belt on each side of the equator.
  let belt = 1.0 - smoothstep(0.0, 0.33, abs(abs(latitude) - 0.4));
  let rain = 0.69 + 0.75 * mottle - 0.3 * belt;
  return Climate(warmth + 0.6 * style.warmth, rain + 0.6 * style.rainfall);
}

// Ground without trees.
fn openColour(climate: Climate) -> vec3f {
  let desert = mix(DESERT, RED_DESERT, 1.0 - smoothstep(-0.3, 0.2, climate.rain));
  let dry = mix(desert, SAVANNA, smoothstep(0.14, 0.36, climate.rain));
  let mild = mix(dry, GRASS, smoothstep(0.32, 0.6, climate.rain));
  return mix(TUNDRA, mild, smoothstep(0.1, 0.38, climate.warmth));
}

fn forestColour(climate: Climate) -> vec3f {
  return mix(TAIGA, JUNGLE, smoothstep(0.3, 0.8, climate.warmth));
}

// Trees grow where this is positive.
fn woodedness(climate: Climate) -> f32 {
  return min(min(climate.rain - 0.58, 0.07), 1.2 * (climate.warmth - 0.3));
}

fn rockColour(climate: Climate) -> vec3f {
  return mix(RED_ROCK, GREY_ROCK, smoothstep(0.15, 0.5, climate.rain));
}

// The land as it averages out from afar.
fn earthColour(altitude: f32, latitude: f32, mottle: f32) -> vec3f {
  let climate = climateAt(altitude, latitude, mottle);
  var colour = mix(openColour(climate), forestColour(climate), smoothstep(-0.2, 0.25, woodedness(climate)));
  colour = mix(colour, rockColour(climate), 0.8 * smoothstep(0.3, 0.7, altitude));
  colour = mix(SAND, colour, smoothstep(-0.01, 0.015, altitude));
  return mix(SNOW, colour, smoothstep(-0.04, 0.06, climate.warmth));
}
