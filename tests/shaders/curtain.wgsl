// Covers the picture at a depth of its own choice, and shows that depth in green.
import midge::lib::quad::coverTarget;

struct Curtain {
  depth: f32,
}

var<uniform> curtain: Curtain;

struct Varyings {
  @builtin(position) clip: vec4f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  return Varyings(vec4f(coverTarget(corner).xy, curtain.depth, 1.0));
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(0.0, in.clip.z, 1.0, 1.0);
}
