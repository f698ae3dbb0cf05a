// Finishes the spots of one cloud, for the bloom or for blending into the sum of several.
import package::render::column_blur::{light, spotLight};
import package::render::spot::capped;

struct Share {
  // No cloud adds more than this, so that the sum fits a half float.
  brightest: f32,
}

var<uniform> share: Share;

fn shade(position: vec2f) -> vec4f {
  let lastRow = i32(textureDimensions(light).y) - 1;
  return capped(spotLight(vec2i(position), lastRow), share.brightest);
}
