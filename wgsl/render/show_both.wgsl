import package::render::screen::{over, topDown};
import package::render::show_solids::solidsAt;
import package::render::tone::glowAt;

fn shade(position: vec2f) -> vec4f {
  let pixel = topDown(position);
  return over(glowAt(pixel), solidsAt(pixel));
}
