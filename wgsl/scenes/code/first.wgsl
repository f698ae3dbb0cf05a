// `position` says where marker number `index` is. Change a number, and watch.
import midge::lib::hash::{goldenFloat, inCube, scramble};
import midge::lib::time::{Time, toSeconds};

// Each field becomes a slider. Its comment gives the default and the range.
struct Ring {
  waves: u32, // 5 (0 to 20) Waves round the ring
  height: f32, // 0.25 (0 to 1) How high they are
  fuzz: f32, // 0.05 (0 to 0.5) How far markers stray
}
var<uniform> ring: Ring;

fn position(index: u32, time: Time) -> vec3f {
  let angle = 6.2831853 * goldenFloat(index);
  let wave = ring.height * sin(f32(ring.waves) * angle + toSeconds(time));
  let random = inCube(scramble(index));
  return vec3f(cos(angle), wave, sin(angle)) + ring.fuzz * random;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let high = smoothstep(-0.3, 0.3, position.y);
  return mix(vec3f(0.05, 0.3, 1.0), vec3f(1.0, 0.35, 0.1), high);
}
