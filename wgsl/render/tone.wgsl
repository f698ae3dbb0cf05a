// Finishes the markers' spots down the column, and gives their colour on screen, premultiplied.
// With INK they cover what is behind them. Otherwise they shine, and with BLOOM have a halo.
import package::lib::colour::{toDisplay, toSrgb};
import package::render::column_blur::spotLight;
import package::render::screen::screen;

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
fn glowAt(pixel: vec2f) -> vec4f {
  var light = spotLight(vec2i(pixel), i32(screen.size.y) - 1).rgb;
  @if(BLOOM) light += screen.haloShare * textureSampleLevel(halo, bilinear, pixel / screen.size, 0.0).rgb;
  let glow = toDisplay(toneMap(light));
  return vec4f(glow, max(glow.r, max(glow.g, glow.b)));
}

// The mean colour of the markers, over the share of the pixel that they cover if they fall at random.
@if(INK)
fn glowAt(pixel: vec2f) -> vec4f {
  let ink = spotLight(vec2i(pixel), i32(screen.size.y) - 1);
  let root = saturate(ink.rgb / max(ink.a, 1e-6));
  return vec4f(toSrgb(root * root), 1.0) * (1.0 - exp(-min(ink.a, 20.0)));
}
