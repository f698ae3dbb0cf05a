// The smooth currents that carry markers: waves, eddies, and the push of the pointer. They are worked out once for a family,
// with their derivative, which is all that its markers need, since those lie close together.
import package::lib::frame::frame;
import package::scenes::wave::wave;

const TAU = 6.2831853;
// As a share of the picture's mean half side.
const TOUCH_RADIUS = 0.2;

struct Carried {
  at: vec3f,
  // How the points round it have moved.
  slope: mat3x3f,
  // How far the pointer has pushed it.
  pushed: f32,
}

fn outer(a: vec3f, b: vec3f) -> mat3x3f {
  return mat3x3f(a * b.x, a * b.y, a * b.z);
}

// A cosine and a sine.
fn onTurn(turns: f32) -> vec2f {
  return wave(turns + 0.5);
}

// `push` is square to `across`, so this squeezes nothing, and the density stays even.
fn ripple(point: Carried, across: vec3f, push: vec3f, turns: f32) -> Carried {
  let phase = onTurn(dot(across, point.at) + turns);
  let change = outer(TAU * phase.x * push, across * point.slope);
  return Carried(point.at + phase.y * push, point.slope + change, point.pushed);
}

// Turns the picture's plane about a point, most at its middle. That squeezes nothing either.
fn eddy(point: Carried, middle: vec2f, radius: f32, turns: f32) -> Carried {
  let offset = point.at.xy - middle;
  let fade = 1.0 / (1.0 + dot(offset, offset) / (radius * radius));
  let twist = turns * fade * fade;
  let turn = onTurn(twist);
  let rotation = mat3x3f(turn.x, turn.y, 0.0, -turn.y, turn.x, 0.0, 0.0, 0.0, 1.0);
  let turned = rotation * vec3f(offset, point.at.z);
  let shear = outer(vec3f(-turned.y, turned.x, 0.0), vec3f(-4.0 * TAU * twist * fade / (radius * radius) * offset, 0.0));
  return Carried(turned + vec3f(middle, 0.0), (rotation + shear) * point.slope, point.pushed);
}

// The current of one flight. Its waves and eddies drift as `t` goes on, so no marker comes back the way that it went.
fn swirl(start: vec3f, strength: f32, leg: u32, t: f32) -> Carried {
  let drift = 1.3 * f32(leg) + t;
  let spread = mat3x3f(1.0 - 0.15 * strength, 0.0, 0.0, 0.0, 1.0 + 0.3 * strength, 0.0, 0.0, 0.0, 1.0);
  var point = Carried(spread * start, spread, 0.0);
  point = ripple(point, vec3f(0.5, 0.9, 0.0), vec3f(0.0, 0.0, 0.2 * strength), 0.7 * drift);
  point = ripple(point, vec3f(0.6, 0.0, 0.2), vec3f(0.0, 0.08 * strength, 0.0), -0.6 * drift);

  // Each flight has its own mix of eddies that turn left and right.
  let sides = 1.0 - 2.0 * vec3f((leg + vec3u(0u, leg / 2u, leg / 3u)) & vec3u(1u));
  let turns = strength * sides * vec3f(0.95, 0.85, -0.8);
  let wheel = 0.12 * onTurn(0.8 * drift + 0.5);
  point = eddy(point, vec2f(-0.5, 0.0) + wheel, 0.36, turns.x);
  point = eddy(point, vec2f(0.5, 0.0) - wheel, 0.36, turns.y);
  return eddy(point, wheel.yx, 0.3, turns.z);
}

// The slight swell of a shape at rest.
fn breathe(point: Carried, wander: f32, turns: f32) -> Carried {
  let strength = 0.003 * wander;
  let lifted = ripple(point, vec3f(0.7, 0.0, 0.2), vec3f(0.0, strength, 0.0), -turns);
  return ripple(lifted, vec3f(0.0, 1.1, 0.3), vec3f(0.6 * strength, 0.0, 0.0), turns);
}

// Away from the line of sight through a touch.
fn part(point: Carried, touch: vec3f) -> Carried {
  let rows = transpose(frame.viewProjection);
  let clip = vec4f(point.at, 1.0) * rows;
  let scales = max(vec2f(length(rows[0].xyz), length(rows[1].xyz)), vec2f(1e-12));
  let right = rows[0].xyz / scales.x;
  let up = rows[1].xyz / scales.y;
  let radius = TOUCH_RADIUS * max(clip.w, 1e-6) / sqrt(scales.x * scales.y);
  let onScreen = (clip.xy - touch.xy * clip.w) / (scales * radius);
  let away = right * onScreen.x + up * onScreen.y;

  let softened = dot(onScreen, onScreen) + 0.003;
  let push = touch.z * exp(-min(softened, 40.0));
  let stretch = push * inverseSqrt(softened);
  let change = stretch * (outer(right, right) + outer(up, up) - outer(away, away) * (2.0 + 1.0 / softened));
  return Carried(point.at + stretch * radius * away, point.slope + change * point.slope, point.pushed + push * radius);
}
