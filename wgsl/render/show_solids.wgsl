import package::render::screen::{backdrop, topDown};

var solids: texture_2d<f32>;

fn solidsAt(pixel: vec2f) -> vec3f {
  let solid = textureLoad(solids, vec2i(pixel), 0);
  return solid.rgb + (1.0 - solid.a) * backdrop(pixel);
}

fn shade(position: vec2f) -> vec4f {
  return vec4f(solidsAt(topDown(position)), 1.0);
}
