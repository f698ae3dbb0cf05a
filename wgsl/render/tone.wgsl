// Finishes the markers' spots down the column, adds the bloom and maps the light to the screen's range.
import package::lib::colour::toDisplay;
import package::render::column_blur::spotLight;
import package::render::screen::screen;

var halo: texture_2d<f32>;
var bilinear: sampler;

const HALO_SHARE = 0.36;

// Compresses the brightest channel and keeps the hue; only the hottest light pales toward white.
fn toneMap(linear: vec3f) -> vec3f {
  let peak = max(linear.r, max(linear.g, linear.b));
  let level = linear / (1.0 + peak);
  let heat = peak / (peak + 5.0);
  return mix(level, vec3f(1.0), heat * heat);
}

// In display values, premultiplied. It covers as much as it shines, so it shows on white too.
fn glowAt(pixel: vec2f) -> vec4f {
  let bloom = textureSampleLevel(halo, bilinear, pixel / screen.size, 0.0).rgb;
  let glow = toDisplay(toneMap(spotLight(vec2i(pixel), i32(screen.size.y) - 1) + HALO_SHARE * bloom));
  return vec4f(glow, max(glow.r, max(glow.g, glow.b)));
}
