// The sphere that markers orbit on.
import package::lib::frame::frame;
import package::lib::table::recordAt;
import package::scenes::swarm::settings::swarm;

var peak: texture_2d<u32>;

fn shellRadius() -> f32 {
  return length(recordAt(peak, vec2i(0)).xyz) + swarm.altitude;
}

// The planet is wholly inside the shell, so it can hide only a marker where the line of sight leaves.
fn isOnFarSide(position: vec3f) -> bool {
  return dot(position, position - frame.eye) > 0.0;
}
