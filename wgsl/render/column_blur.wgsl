// Spreads light that is already spread along its row down the column, which makes round spots.
import package::render::spot::{firstTap, nextTap, spot};

var light: texture_2d<f32>;

fn spotLight(pixel: vec2i, lastRow: i32) -> vec3f {
  let reach = spot.reach;
  var tap = firstTap();
  var sum = tap.x * textureLoad(light, pixel, 0).rgb;
  var step = 0;
  loop {
    step++;
    tap = nextTap(tap);
    let above = textureLoad(light, vec2i(pixel.x, max(pixel.y - step, 0)), 0).rgb;
    let below = textureLoad(light, vec2i(pixel.x, min(pixel.y + step, lastRow)), 0).rgb;
    sum += tap.x * (above + below);
    continuing {
      break if step >= reach;
    }
  }
  return sum;
}
