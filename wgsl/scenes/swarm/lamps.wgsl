// The first few markers, which stand for all of them as lamps. Row 0 has their places, and row 1 their colours.
import package::lib::frame::now;
import package::scenes::swarm::flight::{pointOn, segmentAt};

fn record(cell: vec2u) -> vec4f {
  let segment = segmentAt(cell.x, now());
  return vec4f(select(pointOn(segment.points, segment.t), segment.colour, cell.y == 1u), 0.0);
}
