// Items of four vertices each, which side by side make a square that faces +Z.
import midge::lib::frame::toClip;

struct Strip {
  items: f32,
}

var<uniform> strip: Strip;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) along: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let along = f32(item + (corner & 1u)) / strip.items;
  return Varyings(toClip(vec3f(2.0 * along - 1.0, f32(corner & 2u) - 1.0, 0.0)), along);
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(in.along, 1.0, 0.0, 1.0);
}
