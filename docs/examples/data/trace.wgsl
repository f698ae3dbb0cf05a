// A marker for each record. xyz is its place, and w how far along the trace it is, from 0 to 1.
import midge::lib::table::listed;
import midge::lib::time::{Time, cycle};

var trace: texture_2d<u32>;

fn position(index: u32, time: Time) -> vec3f {
  return listed(trace, index).xyz;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  return mix(vec3f(0.05, 0.35, 1.0), vec3f(1.0, 0.35, 0.08), smoothstep(-0.4, 0.4, position.x));
}

// Pulses run along the trace. A weight of 0 would hide a marker.
fn weight(index: u32, time: Time) -> f32 {
  let pulse = fract(150.0 * listed(trace, index).w - cycle(time, -2));
  return 0.15 + 0.85 * pulse * pulse * pulse;
}
