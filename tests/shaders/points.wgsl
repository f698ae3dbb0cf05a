// A marker for each record: xyz is its place, and w its weight.
import midge::lib::table::listed;
import midge::lib::time::Time;

struct Paint {
  colour: vec3f,
}

var<uniform> paint: Paint;
var points: texture_2d<u32>;

fn position(index: u32, time: Time) -> vec3f {
  return listed(points, index).xyz;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  return paint.colour;
}

fn weight(index: u32, time: Time) -> f32 {
  return listed(points, index).w;
}
