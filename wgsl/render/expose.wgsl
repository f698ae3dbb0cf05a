// Turns counters into light, and spreads it along the row.
import package::render::counters::countsAt;
import package::render::spot::{firstTap, nextTap, spot};

struct Exposure {
  // Light for each count.
  gain: f32,
  top: i32,
  width: i32,
}

var<uniform> exposure: Exposure;

const BRIGHTEST_HALF_FLOAT = 60000.0;

fn shade(position: vec2f) -> vec4f {
  let pixel = vec2i(position) - vec2i(0, exposure.top);
  let width = exposure.width;
  let reach = spot.reach;
  var tap = firstTap();
  var sum = tap.x * vec3f(countsAt(pixel, width));
  var step = 0;
  loop {
    step++;
    tap = nextTap(tap);
    let left = countsAt(vec2i(max(pixel.x - step, 0), pixel.y), width);
    let right = countsAt(vec2i(min(pixel.x + step, width - 1), pixel.y), width);
    sum += tap.x * vec3f(left + right);
    continuing {
      break if step >= reach;
    }
  }
  return vec4f(min(sum * exposure.gain, vec3f(BRIGHTEST_HALF_FLOAT)), 1.0);
}
