// Turns counters into light, or with INK into a density of ink, and spreads it along the row.
import package::render::counters::countsAt;
import package::render::spot::{capped, firstTap, mirrored, nextTap, spot};

struct Exposure {
  // The colours that the counters stand for.
  primaries: array<vec4f, 3>,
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
  var sum = tap.x * vec4f(countsAt(pixel, width));
  var step = 0;
  loop {
    step++;
    tap = nextTap(tap);
    let left = countsAt(vec2i(mirrored(pixel.x - step, width - 1), pixel.y), width);
    let right = countsAt(vec2i(mirrored(pixel.x + step, width - 1), pixel.y), width);
    sum += tap.x * vec4f(left + right);
    continuing {
      break if step >= reach;
    }
  }
  @if(INK) return capped(sum * exposure.gain, BRIGHTEST_HALF_FLOAT);
  @if(!INK) let primaries = mat3x3f(exposure.primaries[0].rgb, exposure.primaries[1].rgb, exposure.primaries[2].rgb);
  @if(!INK) return vec4f(min(primaries * sum.rgb * exposure.gain, vec3f(BRIGHTEST_HALF_FLOAT)), 0.0);
}
