// How much of the sky the ground round a place hides from it.
import package::scenes::planet::baked::chart::{cornersAt, wrapped};
import package::scenes::planet::terrain::{positionAt, terrain};

const BEARINGS = 8;
// In places on the chart. Each step is three times the last.
const FIRST_STEP = 0.006;
const STEPS = 4;

fn groundAt(place: vec2f) -> vec3f {
  let corners = cornersAt(wrapped(place), 1 << terrain.level);
  return mat3x3f(positionAt(corners.a), positionAt(corners.b), positionAt(corners.c)) * corners.weights;
}

fn nearestVertex(place: vec2f) -> vec3f {
  return positionAt(vec2i(round((wrapped(place) + 1.0) * f32(1 << terrain.level))));
}

// The bearings come in opposite pairs, so both sides of a seam look at the same ground.
fn openSky(place: vec2f, normal: vec3f) -> f32 {
  let here = groundAt(place);
  var hidden = 0.0;
  for (var bearing = 0; bearing < BEARINGS; bearing++) {
    let angle = radians(360.0) * (f32(bearing) / f32(BEARINGS) - 0.5);
    var step = FIRST_STEP * vec2f(cos(angle), sin(angle));
    var horizon = 0.0;
    for (var i = 0; i < STEPS; i++) {
      let toThere = nearestVertex(place + step) - here;
      // Beside a fold a step can lead back to where it began.
      horizon = max(horizon, dot(normal, toThere) / max(length(toThere), FIRST_STEP));
      step *= 3.0;
    }
    // By the cosine law, a horizon hides the square of its sine.
    hidden += horizon * horizon;
  }
  return 1.0 - hidden / f32(BEARINGS);
}
