// The sea at a pixel.
import package::lib::frame::now;
import package::lib::time::cycle;
import package::scenes::planet::detail::detail::{Grain, Octaves};
import package::scenes::planet::earth::climate::{Climate, SAND};

// The light that deep and shallow water scatter back, and how fast each colour of the bed fades with depth.
const DEEP = vec3f(0.002, 0.017, 0.075);
const WARM_SHELF = vec3f(0.005, 0.12, 0.18);
const COLD_SHELF = vec3f(0.01, 0.07, 0.095);
const ABSORPTION = vec3f(7.0, 1.9, 1.8);
// Waves are at their steepest from this octave on, where they are 20 m long on an Earth.
const SWELL_OCTAVE = 16.0;
// In radii: the depth where waves start to break, and the widest pixel that shows them.
const SURF_DEPTH = 2.5e-6;
const SURF_PIXEL = 2e-6;
// The blue beneath it would turn a white glint lilac.
const GLINT_TINT = vec3f(1.0, 1.0, 0.84);

// The same octaves, moving. Each goes a whole number of tables in a cycle, and the short ones go most.
fn asWaves(octaves: Octaves) -> Octaves {
  let laps = floor(exp2(0.5 * (octaves.numbers - 10.0)));
  let steepness = 0.015 + 0.063 * smoothstep(vec3f(SWELL_OCTAVE - 6.0), vec3f(SWELL_OCTAVE), octaves.numbers);
  return Octaves(octaves.numbers, octaves.weights * steepness, fract(laps * cycle(now(), -8)));
}

// The depth at which the bed is nearly lost to sight. From afar it is greater, or the shallows would be lost.
fn clearDepth(distance: f32, mottle: f32) -> f32 {
  return 0.0016 * pow(distance, 0.6) * exp2(-1.2 * mottle);
}

// The mean square slope of the waves that are too small to see. `wind` is a noise.
fn roughnessAt(distance: f32, wind: f32) -> f32 {
  return mix(0.013, 0.005, 1.0 / (1.0 + 600.0 * distance)) * exp2(0.3 * wind);
}

// `depth` is in clear depths. Weed grows on the bed where `cover` is high.
fn waterColour(depth: f32, climate: Climate, cover: f32) -> vec3f {
  let shelf = mix(COLD_SHELF, WARM_SHELF, smoothstep(0.1, 0.6, climate.warmth));
  let water = mix(DEEP, shelf, 1.0 / (1.0 + depth * (0.25 + 0.02 * depth)));
  let weed = smoothstep(0.0, 1.5, cover) * saturate(5.0 * depth);
  return mix(water, SAND * (0.62 - 0.55 * weed), exp2(-ABSORPTION * depth));
}

// The share of light that water mirrors, by Schlick's rule.
fn fresnel(cosine: f32) -> f32 {
  let grazing = 1.0 - saturate(cosine);
  let squared = grazing * grazing;
  return 0.02 + 0.98 * squared * squared * grazing;
}

// The sun's reflection, for each of its light on white, by the long-tailed spread of slopes of Trowbridge and Reitz.
fn glint(normal: vec3f, toEye: vec3f, toSun: vec3f, roughness: f32) -> vec3f {
  let between = normalize(toEye + toSun + 1e-6 * normal);
  let cosine = saturate(dot(normal, between));
  let spread = 1.0 - cosine * cosine * (1.0 - roughness);
  let facets = roughness / (spread * spread);
  return GLINT_TINT * (fresnel(dot(toEye, between)) * facets / (4.0 * max(dot(normal, toEye), 0.25)));
}

// The share of foam. Breakers roll in toward the shore, and each leaves a thinning trail.
fn surf(depth: f32, grain: Grain, cover: f32, pixel: f32) -> f32 {
  let offshore = depth / SURF_DEPTH;
  let behind = fract(2.5 * offshore + 0.25 * cover + cycle(now(), -3));
  let breaker = smoothstep(0.0, 0.1, behind) * (1.0 - behind) * (1.0 - behind);
  let foam = max(1.4 * breaker * saturate(1.0 - offshore), 0.9 - 9.0 * offshore);
  return smoothstep(0.15, 1.1, foam * (1.0 + 0.35 * grain.crest)) * saturate(2.0 - 2.0 * pixel / SURF_PIXEL);
}

// The share of ice, which breaks into floes at its edge.
fn packIce(climate: Climate, grain: Grain, cover: f32) -> f32 {
  return smoothstep(-0.006, 0.006, 0.022 * cover - 0.007 * grain.crest - climate.warmth - 0.02);
}
