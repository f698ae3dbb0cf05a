// A ball of radius 1. An item is one square of a grid round it.
import midge::lib::frame::toClip;
import midge::lib::lighting::studioLight;
import midge::lib::quad::quadCorner;
import midge::lib::sphere::onGlobe;

const SIDE = 64u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = onGlobe(vec2f(vec2u(item % SIDE, item / SIDE) + quadCorner(corner)) / f32(SIDE));
  return Varyings(toClip(position), position);
}

fn fragment(in: Varyings) -> vec4f {
  return studioLight(vec3f(0.1, 0.12, 0.2), in.position, normalize(in.position));
}
