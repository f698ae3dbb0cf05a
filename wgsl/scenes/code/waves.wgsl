// Gerstner waves. Water does not travel with a wave:
// each drop goes round a small circle. So drops bunch
// at the crests, which makes those sharp and bright.
import midge::lib::hash::goldenFloat;
import midge::lib::time::{Time, toSeconds};

struct Sea {
  lines: u32, // 90 (1 to 400) Rows of markers
  steepness: f32, // 0.24 (0 to 0.5)
  swell: f32, // 1.3 (0.2 to 3) The longest wave
  wind: vec2f, // 1 0.5 (-1 to 1) Where waves head
  deep: vec3f, // #2a6bff The troughs
  foam: vec3f, // #8affdc The crests
}
var<uniform> sea: Sea;

// Where a drop would rest, on a disc.
fn home(index: u32) -> vec2f {
  let row = f32(index % sea.lines) + 0.5;
  let z = 2.0 * row / f32(sea.lines) - 1.0;
  let x = 2.0 * goldenFloat(index / sea.lines) - 1.0;
  return 1.35 * vec2f(x * sqrt(1.0 - z * z), z);
}

fn position(index: u32, time: Time) -> vec3f {
  let t = 0.45 * toSeconds(time);
  let downwind = atan2(sea.wind.y, sea.wind.x + 1e-6);
  let rest = home(index);
  var at = vec3f(rest.x, 0.0, rest.y);
  var k = 6.2831853 / sea.swell;
  for (var wave = 0.0; wave < 5.0; wave += 1.0) {
    let heading = downwind + 0.9 * sin(2.4 * wave);
    let way = vec2f(cos(heading), sin(heading));
    // On deep water, long waves outrun short ones.
    let phase = k * dot(way, rest) - sqrt(k) * t;
    let surge = way * cos(phase);
    let lift = 1.6 * sin(phase);
    let size = sea.steepness / k;
    at += size * vec3f(surge.x, lift, surge.y);
    k *= 1.45;
  }
  // Tip the sea toward the camera.
  let tip = mat2x2f(0.96, 0.28, -0.28, 0.96);
  return vec3f(at.x, tip * at.yz);
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let height = 0.96 * position.y + 0.28 * position.z;
  let crest = smoothstep(-0.05, 0.2, height);
  return mix(sea.deep, sea.foam, crest);
}

// A weight dims a marker. This one fades the edge.
fn weight(index: u32, time: Time) -> f32 {
  let reach = length(home(index));
  return 1.0 - smoothstep(0.9, 1.35, reach);
}
