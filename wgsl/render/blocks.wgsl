// The mean light in each square block of the counters, for the bloom to start from. Alpha is 1 if it has any, however faint.
import package::render::counters::{Counts, countsAt};
import package::render::exposure::{BRIGHTEST_HALF_FLOAT, exposed, exposure};

struct Blocks {
  // In pixels.
  side: i32,
}

var<uniform> blocks: Blocks;

fn shade(position: vec2f) -> vec4f {
  let size = exposure.size;
  let start = vec2i(position) * blocks.side;
  let end = min(start + blocks.side, size);
  // All the counters together fit 32 bits.
  var sum = Counts();
  var pixel = start;
  loop {
    sum += countsAt(pixel, size);
    continuing {
      pixel = select(pixel + vec2i(1, 0), vec2i(start.x, pixel.y + 1), pixel.x + 1 >= end.x);
      break if pixel.y >= end.y;
    }
  }
  let light = exposed(exposure, vec4f(sum) / f32((end.x - start.x) * (end.y - start.y)));
  return vec4f(min(light.rgb, vec3f(BRIGHTEST_HALF_FLOAT)), f32(light.r + light.g + light.b > 0.0));
}
