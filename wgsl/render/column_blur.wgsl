// Spreads light that is already spread along its row down the column, which makes round spots.
import package::render::spot::{firstTap, mirrored, nextTap, spot};

var light: texture_2d<f32>;

fn spotLight(pixel: vec2i, lastRow: i32) -> vec4f {
  let reach = spot.reach;
  var tap = firstTap(spot);
  var sum = tap.x * textureLoad(light, pixel, 0);
  var step = 0;
  loop {
    step++;
    tap = nextTap(spot, tap);
    let above = textureLoad(light, vec2i(pixel.x, mirrored(pixel.y - step, lastRow)), 0);
    let below = textureLoad(light, vec2i(pixel.x, mirrored(pixel.y + step, lastRow)), 0);
    sum += tap.x * (above + below);
    continuing {
      break if step >= reach;
    }
  }
  return sum;
}
