import midge::lib::table::listed;

var source: texture_2d<u32>;

fn record(cell: vec2u) -> vec4f {
  return 2.0 * listed(source, cell.x);
}
