// All the craters that a level is fine enough for. They depend only on a vertex's place before them, and the level.
import package::scenes::planet::craters::bowl::{Dent, addDent, craterStretch};
import package::scenes::planet::craters::landmarks::landmarkDent;
import package::scenes::planet::craters::octave::{octaveDent, spotAt};
import package::scenes::planet::fixed::{FIXED_ONE, fromFixed, toFixed};

// Octave 0 shows from this level, where its smallest craters are about five edges wide.
const FIRST_LEVEL = 5u;

// The slope is the gradient in space, before the body is stretched.
fn dentAt(place: vec3i, level: u32) -> Dent {
  let radius = length(fromFixed(place));
  let up = fromFixed(place) / radius;
  var dent = landmarkDent(up, level);
  let turning = dent.slope * craterStretch();
  dent.slope = (turning - up * dot(turning, up)) / radius;

  let spot = spotAt(place);
  for (var octave = 0u; octave + FIRST_LEVEL <= level; octave++) {
    var finer = octaveDent(spot, octave);
    finer.slope *= craterStretch();
    dent = addDent(dent, finer, 1.0);
  }
  return dent;
}

// For a place with its radius in w, as `placeOf` gives it.
fn cratered(place: vec4i, level: u32) -> vec4i {
  let lift = dentAt(place.xyz, level).lift;
  return place + vec4i(toFixed(lift * normalize(fromFixed(place.xyz))), i32(round(lift * FIXED_ONE)));
}
