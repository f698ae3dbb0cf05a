import midge::lib::table::listed;

var points: texture_2d<u32>;

fn record(index: u32, part: u32) -> vec4f {
  return listed(points, index);
}
