// A table that holds the time of the frame.
import midge::lib::frame::now;
import midge::lib::time::toSeconds;

fn record(cell: vec2u) -> vec4f {
  return vec4f(toSeconds(now()));
}
