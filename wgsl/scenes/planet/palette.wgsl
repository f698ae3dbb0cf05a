// Linear colours of the ground. `height` and `mottle` are roughly within ±1.
import package::lib::colour::spectrum;
import package::lib::hash::{scramble, unitFloat};
import package::scenes::planet::look::{SOLID, look};
import package::scenes::planet::terrain::terrain;

const PLAIN = vec3f(0.42, 0.4, 0.38);
const BEACH = vec3f(0.72, 0.6, 0.34);
const GRASS = vec3f(0.15, 0.32, 0.045);
const FOREST = vec3f(0.02, 0.12, 0.03);
const DESERT = vec3f(0.62, 0.38, 0.13);
const TUNDRA = vec3f(0.16, 0.19, 0.11);
const ROCK = vec3f(0.2, 0.155, 0.12);
const SNOW = vec3f(0.88, 0.91, 0.97);

// `latitude` is the sine of the angle from the equator. The mottle stands for rainfall.
fn earthColour(height: f32, latitude: f32, mottle: f32) -> vec3f {
  var colour = mix(GRASS, FOREST, smoothstep(-0.25, 0.4, mottle + 0.3 * height));
  let dryness = 0.02 - mottle - 1.3 * abs(latitude - 0.3);
  colour = mix(colour, DESERT, smoothstep(-0.18, 0.1, dryness));
  colour = mix(colour, TUNDRA, smoothstep(0.66, 0.86, latitude + 0.1 * mottle));
  colour = mix(BEACH, colour, smoothstep(0.004, 0.035, height));
  let cold = height + 0.3 * latitude * latitude + 0.16 * mottle;
  colour = mix(colour, ROCK, smoothstep(0.52, 0.72, cold) * smoothstep(0.1, 0.3, height));
  let snow = smoothstep(0.8, 0.88, cold);
  let ice = smoothstep(0.885, 0.905, latitude + 0.08 * mottle + 0.08 * height);
  return mix(colour, SNOW, max(snow, ice));
}

fn asteroidColour(height: f32, mottle: f32) -> vec3f {
  let dust = mix(vec3f(0.06, 0.062, 0.072), vec3f(0.2, 0.165, 0.13), smoothstep(-0.45, 0.45, mottle));
  return dust * (1.0 + 0.45 * clamp(height, -1.0, 1.0));
}

fn triangleColour(triangle: u32) -> vec4f {
  return vec4f(0.7 * spectrum(unitFloat(scramble(triangle))) + 0.05, 1.0);
}

// The colour of a vertex, from its record. Alpha is 0 at sea level and 1 above.
fn groundColour(record: vec4f) -> vec4f {
  let radius = length(record.xyz);
  var colour = asteroidColour((radius - 1.0) / look.relief, record.w);
  if look.colouring == SOLID {
    colour = PLAIN;
  } else if terrain.seaLevel > 0.0 {
    colour = earthColour(max(radius - terrain.seaLevel, 0.0) / look.relief, abs(record.y) / radius, record.w);
  }
  // The margin keeps rounding from raising islands on a planet with no bumps.
  return vec4f(colour, f32(radius > terrain.seaLevel * 1.000001));
}
