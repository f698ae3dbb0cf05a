// `position` says where marker number `index` is.
// Change a number, and watch.
import midge::lib::hash::{inCube, scramble};
import midge::lib::time::{Time, toSeconds};

// Each field becomes a slider in Settings.
// Its comment gives the default and the range.
struct Ring {
  waves: u32, // 5 (0 to 20) Waves round the ring
  height: f32, // 0.25 (0 to 1) How high they are
  fuzz: f32, // 0.05 (0 to 0.5) How far markers stray
}
var<uniform> ring: Ring;

fn position(index: u32, time: Time) -> vec3f {
  // Three random numbers from -1 to 1.
  let random = inCube(scramble(index));
  let angle = 3.14159 * random.x;
  let t = toSeconds(time);
  let wave = sin(f32(ring.waves) * angle + t);
  let r = 1.0 + ring.fuzz * random.y;
  let y = ring.height * wave + ring.fuzz * random.z;
  return vec3f(r * cos(angle), y, r * sin(angle));
}

// Red, green and blue, each from 0 to 1.
fn colour(index: u32, position: vec3f) -> vec3f {
  let blue = vec3f(0.05, 0.3, 1.0);
  let orange = vec3f(1.0, 0.35, 0.1);
  let high = smoothstep(-0.3, 0.3, position.y);
  return mix(blue, orange, high);
}
