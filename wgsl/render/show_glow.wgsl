import package::render::screen::{backdrop, over, topDown};
import package::render::tone::glowAt;

fn shade(position: vec2f) -> vec4f {
  let pixel = topDown(position);
  return over(glowAt(pixel), backdrop(pixel));
}
