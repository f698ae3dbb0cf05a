// Each function of the palette, in sRGB, at `index` of 37 steps.
import midge::lib::colour::toSrgb;
import midge::lib::palette::{around, palette, swatch};

fn record(index: u32, part: u32) -> vec4f {
  var colour = swatch(index, 37u, 0.0);
  if part == 0u {
    colour = palette(f32(index) / 36.0);
  } else if part == 1u {
    colour = around(f32(index) / 37.0);
  }
  return vec4f(toSrgb(colour), 0.0);
}
