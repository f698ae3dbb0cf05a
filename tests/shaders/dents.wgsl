// Part 0 is a random place near the ground, and part 1 what craters do to it: the slope, and the lift in w.
import midge::lib::hash::{inCube, scramble};
import midge::scenes::planet::craters::field::dentAt;
import midge::scenes::planet::fixed::{fromFixed, toFixed};

struct Trial {
  level: u32,
}

var<uniform> trial: Trial;

fn record(index: u32, part: u32) -> vec4f {
  let random = inCube(scramble(index + 1u));
  // Few enough bits for a float to hold them all.
  let place = toFixed(normalize(random) * (1.0 + 0.3 * random.x)) & vec3i(-64);
  let dent = dentAt(place, trial.level);
  return select(vec4f(fromFixed(place), 0.0), vec4f(dent.slope, dent.lift), part == 1u);
}
