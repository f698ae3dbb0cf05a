// A jellyfish. Nothing is simulated: each marker works out where it is from
// its number and the time alone. The tentacles just follow the bell's past.
import midge::lib::hash::{inCube, scramble};
import midge::lib::noise::noise;
import midge::lib::time::{Time, toSeconds};

struct Jelly {
  ribs: u32, // 16 (3 to 40) Ribs of the bell
  tentacles: u32, // 48 (1 to 200)
  pulse: f32, // 0.14 (0 to 0.4) How hard the bell beats
  sway: f32, // 0.2 (0 to 0.6) How far the current carries it
  crown: vec3f, // #ff9a4d The top of the bell
  frills: vec3f, // #ff4fa8 The arms in the middle
  rim: vec3f, // #3fa9ff The rim and the tentacles
}
var<uniform> jelly: Jelly;

const TAU = 6.2831853;
const UP = vec3f(0.0, 1.0, 0.0);

// Three random numbers from 0 to 1, which are the marker's own for ever.
fn dice(index: u32) -> vec3f {
  return abs(inCube(scramble(index)));
}

fn around(turn: f32) -> vec3f {
  return vec3f(cos(TAU * turn), 0.0, sin(TAU * turn));
}

// `down` is 0 at the crown and 1 at the rim. A squeeze runs down the bell.
fn bell(turn: f32, down: f32, t: f32) -> vec3f {
  let squeeze = jelly.pulse * down * sin(1.8 * t - 2.5 * down);
  let lobe = abs(sin(0.5 * TAU * f32(jelly.ribs) * turn));
  let scallop = 0.06 * down * down * lobe;
  let radius = 0.55 * sin(1.8 * down) * (1.0 - squeeze + scallop);
  let height = 0.55 + 0.42 * cos(1.8 * down) - 0.4 * squeeze - scallop;
  return radius * around(turn) + height * UP;
}

// Each strand drifts by its own smooth noise, which travels toward its tip.
fn drift(strand: f32, along: f32, t: f32) -> vec3f {
  let at = vec3f(7.0 * strand, 2.5 * along - 0.35 * t, 0.0);
  return jelly.sway * along * vec3f(noise(at), 0.0, noise(at + 40.0));
}

fn position(index: u32, time: Time) -> vec3f {
  let t = toSeconds(time);
  let r = dice(index);
  let part = index % 10u;
  var at: vec3f;
  if part < 4u {
    // The bell, with some of its markers drawn to the ribs and the rim.
    let rib = round(r.x * f32(jelly.ribs)) / f32(jelly.ribs);
    let turn = mix(rib, r.x, min(3.0 * r.z * r.z, 1.0));
    at = bell(turn, min(1.06 * sqrt(r.y), 1.0), t);
  } else if part < 7u {
    // A tentacle starts where the rim was a moment ago.
    let strand = floor(r.x * f32(jelly.tentacles)) / f32(jelly.tentacles);
    let along = (1.0 - sqrt(r.y)) * (1.1 + 0.35 * sin(90.0 * strand));
    at = bell(strand, 1.0, t - 2.0 * along) - along * UP;
    at += drift(strand, along, t) - 0.15 * along * around(strand);
  } else {
    // Four ribbons, ruffled along their outer edges.
    let arm = floor(4.0 * r.x) / 4.0;
    let along = 1.0 - sqrt(r.y);
    let edge = sqrt(r.z);
    let ruffle = edge * edge * sin(70.0 * along - 2.0 * t + 9.0 * arm);
    let width = 0.2 * edge * (1.0 - along) * smoothstep(-0.1, 0.25, along);
    at = (0.75 - 1.6 * along) * UP + 0.25 * along * around(arm);
    at += width * around(arm + 0.7 * along + 0.1 * ruffle);
    at += drift(arm, 1.5 * along, t);
  }
  // It leans into the current, and bobs with each beat.
  at.y += 0.02 * sin(1.8 * t);
  return vec3f(0.96 * at.x + 0.28 * at.y, 0.96 * at.y - 0.28 * at.x, at.z);
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let part = index % 10u;
  let y = dice(index).y;
  if part < 4u {
    return mix(jelly.crown, jelly.rim, smoothstep(0.0, 0.8, y));
  }
  if part < 7u {
    return jelly.rim;
  }
  return mix(jelly.frills, jelly.crown, y * y * y);
}
