// A square that spans -1 to 1 and faces +Z.
import midge::lib::frame::toClip;
import midge::lib::quad::quadCorner;

struct Square {
  colour: vec4f,
}

var<uniform> square: Square;

struct Varyings {
  @builtin(position) clip: vec4f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  return Varyings(toClip(vec3f(vec2f(quadCorner(corner)) * 2.0 - 1.0, 0.0)));
}

fn fragment(in: Varyings) -> vec4f {
  return square.colour;
}
