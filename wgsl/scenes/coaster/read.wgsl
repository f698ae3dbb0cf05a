// The parts are a sample's position, tangent, up and speed.
import package::lib::table::listed;
import package::scenes::coaster::plan::{frames, plan};

fn record(index: u32, part: u32) -> vec4f {
  let record = listed(frames, 3u * index + part % 3u);
  return select(record + vec4f(plan.centre * f32(part == 0u), 0.0), record.wwww, part == 3u);
}
