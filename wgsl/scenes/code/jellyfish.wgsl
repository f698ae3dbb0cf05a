// A jellyfish. Nothing is simulated: each marker
// knows its place from its number and the time.
import midge::lib::hash::{inCube, scramble};
import midge::lib::noise::noise;
import midge::lib::time::{Time, toSeconds};

struct Jelly {
  ribs: u32, // 16 (3 to 40)
  tentacles: u32, // 48 (1 to 200)
  pulse: f32, // 0.14 (0 to 0.4) The bell's beat
  sway: f32, // 0.2 (0 to 0.6) The current
  crown: vec3f, // #ff9a4d
  arms: vec3f, // #ff4fa8
  rim: vec3f, // #3fa9ff
}
var<uniform> jelly: Jelly;

const TAU = 6.2831853;
const UP = vec3f(0, 1, 0);

fn around(turn: f32) -> vec3f {
  return vec3f(cos(TAU * turn), 0, sin(TAU * turn));
}

// `down` is 0 at the crown and 1 at the rim.
fn bell(turn: f32, down: f32, t: f32) -> vec3f {
  let beat = jelly.pulse * down * sin(t - 2.5 * down);
  let rib = sin(TAU / 2 * f32(jelly.ribs) * turn);
  let lobe = 0.06 * down * down * abs(rib);
  let r = 0.55 * sin(1.8 * down) * (1 - beat + lobe);
  let y = 0.55 + 0.42 * cos(1.8 * down) - 0.4 * beat;
  return r * around(turn) + (y - lobe) * UP;
}

// Smooth noise, which travels down a strand.
fn drift(strand: f32, s: f32, t: f32) -> vec3f {
  let p = vec3f(7 * strand, 2.5 * s - 0.2 * t, 0);
  let way = vec3f(noise(p), 0, noise(p + 40));
  return jelly.sway * s * way;
}

fn position(index: u32, time: Time) -> vec3f {
  let t = 1.8 * toSeconds(time);
  let r = abs(inCube(scramble(index)));
  var s = 1 - sqrt(r.y); // How far along a strand
  var at: vec3f;
  if index % 10 < 4 {
    // The bell, denser at its ribs and its rim.
    let n = f32(jelly.ribs);
    let loose = min(3 * r.z * r.z, 1);
    let turn = mix(round(r.x * n) / n, r.x, loose);
    at = bell(turn, min(1.06 * (1 - s), 1), t);
  } else if index % 10 < 7 {
    // A tentacle follows the rim's past.
    let n = f32(jelly.tentacles);
    let turn = floor(r.x * n) / n;
    s *= 1.1 + 0.35 * sin(90 * turn);
    at = bell(turn, 1, t - 3.6 * s) - s * UP;
    at += drift(turn, s, t) - 0.15 * s * around(turn);
  } else {
    // Four ribbons with ruffled edges.
    let turn = floor(4 * r.x) / 4;
    let ruffle = 0.1 * r.z * sin(70 * s - t + 9 * turn);
    let width = (1 - s) * smoothstep(-0.1, 0.25, s);
    at = around(turn + 0.7 * s + ruffle) * width;
    at = 0.2 * sqrt(r.z) * at + (0.75 - 1.6 * s) * UP;
    at += 0.25 * s * around(turn);
    at += drift(turn, 1.5 * s, t);
  }
  let lean = mat2x2f(0.96, -0.28, 0.28, 0.96);
  return vec3f(lean * at.xy, at.z);
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let y = abs(inCube(scramble(index))).y;
  if index % 10 < 4 {
    let low = smoothstep(0, 0.8, y);
    return mix(jelly.crown, jelly.rim, low);
  }
  let arm = mix(jelly.arms, jelly.crown, y * y * y);
  return select(arm, jelly.rim, index % 10 < 7);
}
