// How counts become light, or with INK a density of ink.
import package::render::counters::countsAt;
import package::render::spot::{Spot, firstTap, mirrored, nextTap};

struct Exposure {
  // The light of one count in each of the three counters.
  red: vec3f,
  green: vec3f,
  blue: vec3f,
  // The density of one count of ink.
  gain: f32,
  // The band that the counters cover.
  size: vec2i,
  top: i32,
}

var<uniform> exposure: Exposure;

const BRIGHTEST_HALF_FLOAT = 60000.0;

fn exposed(settings: Exposure, counts: vec4f) -> vec4f {
  @if(INK) return counts * settings.gain;
  @if(!INK) return vec4f(mat3x3f(settings.red, settings.green, settings.blue) * counts.rgb, 0.0);
}

// The counts round a pixel, blurred along its row.
fn blurredCounts(spot: Spot, pixel: vec2i, size: vec2i) -> vec4f {
  var tap = firstTap(spot);
  var sum = tap.x * vec4f(countsAt(pixel, size));
  var step = 0;
  loop {
    step++;
    tap = nextTap(spot, tap);
    let left = countsAt(vec2i(mirrored(pixel.x - step, size.x - 1), pixel.y), size);
    let right = countsAt(vec2i(mirrored(pixel.x + step, size.x - 1), pixel.y), size);
    sum += tap.x * vec4f(left + right);
    continuing {
      break if step >= spot.reach;
    }
  }
  return sum;
}
