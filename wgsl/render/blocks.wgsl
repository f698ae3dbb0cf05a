// The mean light in each square block of the counters, for the bloom to start from.
import package::render::counters::countsAt;
import package::render::exposure::{BRIGHTEST_HALF_FLOAT, exposed, exposure};

const WORKGROUP_SIDE = 8;

struct Blocks {
  // In pixels.
  side: i32,
}

var<uniform> blocks: Blocks;
var output: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let size = exposure.size;
  let start = vec2i(id.xy) * blocks.side;
  if any(start >= size) {
    return;
  }
  let end = min(start + blocks.side, size);
  // All the counters together fit 32 bits.
  var sum = vec4u(0u);
  var pixel = start;
  loop {
    sum += countsAt(pixel, size);
    continuing {
      pixel = select(pixel + vec2i(1, 0), vec2i(start.x, pixel.y + 1), pixel.x + 1 == end.x);
      break if pixel.y == end.y;
    }
  }
  let light = exposed(exposure, vec4f(sum) / f32((end.x - start.x) * (end.y - start.y)));
  textureStore(output, id.xy, min(light, vec4f(BRIGHTEST_HALF_FLOAT)));
}
