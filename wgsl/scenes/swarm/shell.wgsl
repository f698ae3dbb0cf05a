// The sphere that markers orbit on.
import package::lib::table::recordAt;
import package::scenes::swarm::settings::swarm;

var peak: texture_2d<u32>;

fn shellRadius() -> f32 {
  return length(recordAt(peak, vec2i(0)).xyz) + swarm.altitude;
}
