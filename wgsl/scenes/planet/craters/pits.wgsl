// The craters that are too small for the vertices, for each pixel. They are the very ones that finer levels will have.
import package::scenes::planet::craters::bowl::{Dent, addDent};
import package::scenes::planet::craters::field::FIRST_LEVEL;
import package::scenes::planet::craters::octave::{SMALLEST, octaveDent, spotAt};
import package::scenes::planet::fixed::toFixed;
import package::scenes::planet::viewpoint::viewpoint;

// An octave fades in between these radii of its smallest craters, in pixels.
const FIRST_SEEN = 0.4;
const FULLY_SEEN = 1.3;
// An octave with less of a share is left out.
const LEAST_SHARE = 0.02;

// `offset` is from the eye, and `lift` is how far bigger craters have moved it. `level` is the one drawn there, with its
// fraction, and `pixel` a pixel's width. The slope is on the stretched body.
fn pitsAt(offset: vec3f, lift: f32, level: f32, pixel: f32) -> Dent {
  let up = normalize((viewpoint.eye + offset) / viewpoint.stretch);
  let place = viewpoint.anchor + toFixed(offset / viewpoint.stretch + viewpoint.pastAnchor);
  let spot = spotAt(place - toFixed(lift * up));
  // The vertices have a share of the first already.
  let first = floor(level) + 1.0 - f32(FIRST_LEVEL);
  let shares = vec3f(1.0 - fract(level), 1.0, fract(level));
  var dent = Dent();
  let end = 3 - i32(shares.z < LEAST_SHARE);
  for (var step = i32(shares.x < LEAST_SHARE); step < end; step++) {
    let octave = first + f32(step);
    let seen = smoothstep(FIRST_SEEN, FULLY_SEEN, SMALLEST * exp2(-octave) / pixel) * f32(octave >= 0.0);
    dent = addDent(dent, octaveDent(spot, u32(max(octave, 0.0))), shares[step] * seen);
  }
  return dent;
}
