// The colour on screen of finished spots, premultiplied. With INK they cover what is behind them, and otherwise they shine.
import package::lib::colour::{toDisplay, toSrgb};

// Its alpha is 0 where no spot can reach.
var halo: texture_2d<f32>;
var bilinear: sampler;

// Compresses the brightest channel and keeps the hue; only the hottest light pales toward white.
fn toneMap(linear: vec3f) -> vec3f {
  let peak = max(linear.r, max(linear.g, linear.b));
  let level = linear / (1.0 + peak);
  let heat = peak / (peak + 5.0);
  return mix(level, vec3f(1.0), heat * heat);
}

// Light covers as much as it shines, so it shows on white too.
@if(!INK)
fn displayColour(light: vec4f) -> vec4f {
  let glow = toDisplay(toneMap(light.rgb));
  return vec4f(glow, max(glow.r, max(glow.g, glow.b)));
}

// The mean colour of the markers, over the share of the pixel that they cover if they fall at random.
@if(INK)
fn displayColour(ink: vec4f) -> vec4f {
  let root = saturate(ink.rgb / max(ink.a, 1e-6));
  return vec4f(toSrgb(root * root), 1.0) * (1.0 - exp(-min(ink.a, 20.0)));
}
