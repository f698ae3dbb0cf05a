// Every marker is red and at the same place, so all of them go to one counter. Its uniform has the name of one
// of the renderer's.
import midge::lib::time::Time;

struct Pile {
  at: vec3f,
  weight: f32,
}

var<uniform> batch: Pile;

fn position(index: u32, time: Time) -> vec3f {
  return batch.at;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  return vec3f(1e9, 0.0, 0.0);
}

fn weight(index: u32, time: Time) -> f32 {
  return batch.weight;
}
