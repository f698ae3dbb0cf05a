// Finishes the spots of one cloud among several, for blending into their sum.
import package::render::column_blur::{light, spotLight};

struct Share {
  // No cloud adds more than this, so that the sum fits a half float.
  brightest: f32,
}

var<uniform> share: Share;

fn shade(position: vec2f) -> vec4f {
  let lastRow = i32(textureDimensions(light).y) - 1;
  return vec4f(min(spotLight(vec2i(position), lastRow), vec3f(share.brightest)), 0.0);
}
