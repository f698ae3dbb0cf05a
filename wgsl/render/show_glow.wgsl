import package::render::screen::{backdrop, topDown};
import package::render::tone::glowAt;

fn shade(position: vec2f) -> vec4f {
  let pixel = topDown(position);
  return vec4f(mix(backdrop(pixel), vec3f(1.0), glowAt(pixel)), 1.0);
}
