// The sea at a pixel.
import package::lib::frame::now;
import package::lib::time::cycle;
import package::scenes::planet::detail::detail::{Grain, Octaves};
import package::scenes::planet::earth::climate::SAND;

// The light that deep and shallow water scatter back, and how fast each colour of the bed fades with depth.
const DEEP = vec3f(0.002, 0.017, 0.075);
const SHELF = vec3f(0.005, 0.11, 0.17);
const ABSORPTION = vec3f(7.0, 1.7, 1.5);
// Waves are at their steepest from this octave on.
const SWELL_OCTAVE = 16.0;

// The same octaves, moving. Each goes a whole number of tables in a cycle, and the short ones go most.
fn asWaves(octaves: Octaves) -> Octaves {
  let laps = floor(exp2(0.5 * (octaves.numbers - 10.0)));
  let steepness = 0.011 + 0.065 * smoothstep(vec3f(SWELL_OCTAVE - 6.0), vec3f(SWELL_OCTAVE), octaves.numbers);
  return Octaves(octaves.numbers, octaves.weights * steepness, fract(laps * cycle(now(), -8)));
}

// `depth` is 1 where the bed is nearly lost to sight.
fn waterColour(depth: f32) -> vec3f {
  let water = mix(DEEP, SHELF, 1.0 / (1.0 + depth * (0.25 + 0.04 * depth)));
  return mix(water, 0.6 * SAND, exp2(-ABSORPTION * depth));
}

// The share of light that water mirrors, by Schlick's rule.
fn fresnel(cosine: f32) -> f32 {
  let grazing = 1.0 - saturate(cosine);
  let squared = grazing * grazing;
  return 0.02 + 0.98 * squared * squared * grazing;
}

// The sun's reflection, for each of its light on white. `roughness` is the mean square slope of waves too small to see.
fn glint(normal: vec3f, toEye: vec3f, toSun: vec3f, roughness: f32) -> f32 {
  let between = normalize(toEye + toSun + 1e-6 * normal);
  let cosine = max(dot(normal, between), 0.01);
  let squared = cosine * cosine;
  let facets = exp((squared - 1.0) / (squared * roughness)) / (roughness * squared * squared);
  return fresnel(dot(toEye, between)) * facets / (4.0 * max(dot(normal, toEye), 0.15));
}

// Breakers roll in toward the shore. `depth` is 1 where they start.
fn foam(depth: f32, grain: Grain, cover: f32) -> f32 {
  let behind = fract(2.5 * depth + 0.25 * cover + cycle(now(), -3));
  let breaker = smoothstep(0.0, 0.1, behind) * (1.0 - behind) * (1.0 - behind);
  let amount = max(1.5 * breaker * saturate(1.0 - depth), 1.0 - 9.0 * depth);
  return smoothstep(0.25, 0.9, amount * (1.0 + 0.35 * grain.crest));
}
