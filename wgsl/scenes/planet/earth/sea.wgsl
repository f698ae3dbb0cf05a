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
// Where a pixel is this many radii wide, waves are only a faint texture.
const CALM_PIXEL = 1.5e-5;
// The sea is still to a depth of so many pixels, and this near to freezing.
const STILL_DEPTH = 0.4;
const STILL_FROST = 0.035;
// In radii: the depth where waves start to break, and the widest pixel that shows them.
const SURF_DEPTH = 2.5e-6;
const SURF_PIXEL = 2e-6;
// The blue beneath it would turn a white glint lilac.
const GLINT_TINT = vec3f(1.0, 1.0, 0.84);

// How far each octave has moved. Each goes a whole number of tables in a cycle, and the short ones go most.
fn waveDrift(octaves: Octaves) -> vec3f {
  return fract(floor(exp2(0.5 * (octaves.numbers - 10.0))) * cycle(now(), -8));
}

// The slope of the waves that show. Toward the horizon they hide one another.
fn waveSlope(pixel: f32, facing: f32) -> f32 {
  return mix(0.075, 0.014, smoothstep(-7.0, 0.0, log2(pixel / CALM_PIXEL))) * saturate(0.15 + 6.0 * facing);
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
  let strength = fresnel(dot(toEye, between)) * facets / (4.0 * max(dot(normal, toEye), 0.25));
  // Held back, so that waves still show in the path of a low sun.
  return GLINT_TINT * (strength / (1.0 + 0.8 * strength));
}

// The share of foam. Breakers roll in toward the shore, and each leaves a thinning trail.
fn surf(depth: f32, grain: Grain, cover: f32, pixel: f32) -> f32 {
  let offshore = depth / SURF_DEPTH;
  let behind = fract(2.5 * offshore + 0.25 * cover + cycle(now(), -3));
  let breaker = smoothstep(0.0, 0.1, behind) * (1.0 - behind) * (1.0 - behind);
  let foam = max(1.4 * breaker * saturate(1.0 - offshore), 0.9 - 9.0 * offshore);
  return smoothstep(0.15, 1.1, foam * (1.0 + 0.35 * grain.crest)) * saturate(2.0 - 2.0 * pixel / SURF_PIXEL);
}

// The sea is frozen where this is positive.
fn frostOf(climate: Climate, cover: f32) -> f32 {
  return 0.022 * cover - climate.warmth - 0.02;
}

// The share of ice, which breaks into floes at its edge.
fn packIce(frost: f32, grain: Grain) -> f32 {
  return smoothstep(-0.006, 0.006, frost - 0.007 * grain.crest);
}

// Positive in open water. Beside land and ice the sea is still.
fn opennessAt(depth: f32, frost: f32, pixel: f32) -> f32 {
  return min(depth / (STILL_DEPTH * pixel), -frost / STILL_FROST) - 1.0;
}
