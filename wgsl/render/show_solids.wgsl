import package::render::screen::{backdrop, over, topDown};

var solids: texture_2d<f32>;

fn solidsAt(pixel: vec2f) -> vec4f {
  let solid = textureLoad(solids, vec2i(pixel), 0);
  // Light that only adds, as a star's does, needs some alpha to show on a transparent page.
  return over(vec4f(solid.rgb, max(max(solid.r, solid.g), max(solid.b, solid.a))), backdrop(pixel));
}

fn shade(position: vec2f) -> vec4f {
  return solidsAt(topDown(position));
}
