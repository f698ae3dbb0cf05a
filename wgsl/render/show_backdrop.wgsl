import package::render::screen::{backdrop, topDown};

fn shade(position: vec2f) -> vec4f {
  return backdrop(topDown(position));
}
