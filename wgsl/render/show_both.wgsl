import package::render::screen::topDown;
import package::render::show_solids::solidsAt;
import package::render::tone::glowAt;

fn shade(position: vec2f) -> vec4f {
  let pixel = topDown(position);
  return vec4f(mix(solidsAt(pixel), vec3f(1.0), glowAt(pixel)), 1.0);
}
