// Gerstner waves. Water does not travel with a wave: each drop goes round a
// small circle, so drops bunch at the crests, which makes those sharp and bright.
import midge::lib::hash::goldenFloat;
import midge::lib::time::{Time, toSeconds};

struct Sea {
  lines: u32, // 90 (1 to 400) Rows of markers
  steepness: f32, // 0.24 (0 to 0.5) Past 0.25 the crests can loop
  length: f32, // 1.3 (0.2 to 3) Of the longest wave
  wind: vec2f, // 1 0.5 (-1 to 1) Where the waves head
  deep: vec3f, // #2a6bff The troughs
  foam: vec3f, // #8affdc The crests
}
var<uniform> sea: Sea;

// Where a drop would rest, on a disc.
fn home(index: u32) -> vec2f {
  let row = 2.0 * (f32(index % sea.lines) + 0.5) / f32(sea.lines) - 1.0;
  let across = 2.0 * goldenFloat(index / sea.lines) - 1.0;
  return 1.35 * vec2f(across * sqrt(1.0 - row * row), row);
}

fn position(index: u32, time: Time) -> vec3f {
  let rest = home(index);
  var at = vec3f(rest.x, 0.0, rest.y);
  var k = 6.2831853 / sea.length;
  let downwind = atan2(sea.wind.y, sea.wind.x + 1e-6);
  for (var wave = 0; wave < 5; wave++) {
    let heading = downwind + 0.9 * sin(2.4 * f32(wave));
    let along = vec2f(cos(heading), sin(heading));
    // On deep water, long waves outrun short ones.
    let phase = k * dot(along, rest) - 0.45 * sqrt(k) * toSeconds(time);
    let surge = along * cos(phase);
    at += sea.steepness / k * vec3f(surge.x, 1.6 * sin(phase), surge.y);
    k *= 1.45;
  }
  // Tip the sea toward the camera.
  return vec3f(at.x, 0.96 * at.y - 0.28 * at.z, 0.28 * at.y + 0.96 * at.z);
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let height = 0.96 * position.y + 0.28 * position.z;
  return mix(sea.deep, sea.foam, smoothstep(-0.05, 0.2, height));
}

// A weight dims a marker. This one fades the sea out at its edge.
fn weight(index: u32, time: Time) -> f32 {
  return 1.0 - smoothstep(0.9, 1.35, length(home(index)));
}
