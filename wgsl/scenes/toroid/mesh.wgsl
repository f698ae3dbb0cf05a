import package::lib::table::recordAt;
import package::scenes::toroid::shape::surfacePoint;

var profiles: texture_2d<u32>;

fn tubeAt(cell: vec2i) -> vec4f {
  return recordAt(profiles, vec2i(cell.y, 0));
}

fn ringAt(cell: vec2i) -> vec4f {
  return recordAt(profiles, vec2i(cell.x, 1));
}

fn record(cell: vec2u) -> vec4f {
  return vec4f(surfacePoint(tubeAt(vec2i(cell)).xy, ringAt(vec2i(cell)).xy), 0.0);
}
