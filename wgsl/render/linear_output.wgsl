// Turns a finished frame into what another renderer's plain material blends: linear colour, not premultiplied.
import package::lib::colour::fromSrgb;

struct Blending {
  // Whether it will be blended as linear light, and not as display values.
  blendsLight: u32,
}

var<uniform> blending: Blending;
var finished: texture_2d<f32>;

fn shade(position: vec2f) -> vec4f {
  let shown = textureLoad(finished, vec2i(position), 0);
  if shown.a == 0.0 {
    return vec4f(0.0);
  }
  if blending.blendsLight == 0u {
    return vec4f(fromSrgb(shown.rgb / shown.a), shown.a);
  }
  // The light and the cover that give the same picture on black, and as near as one alpha can on white.
  let onBlack = fromSrgb(shown.rgb);
  let onWhite = fromSrgb(shown.rgb + (1.0 - shown.a));
  let cover = max(1.0 - dot(onWhite - onBlack, vec3f(1.0 / 3.0)), max(onBlack.r, max(onBlack.g, onBlack.b)));
  return vec4f(onBlack / max(cover, 1e-6), cover);
}
