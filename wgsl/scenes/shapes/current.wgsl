// The smooth currents that carry markers: waves, and the push of the pointer. They are worked out once for a family,
// with their derivative, which is all that its markers need, since those lie close together.
import package::lib::frame::frame;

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

// `push` is square to `wave`, so this squeezes nothing, and the density stays even.
fn ripple(point: Carried, wave: vec3f, push: vec3f, turns: f32) -> Carried {
  // `sin` and `cos` are only good within ±π.
  let angle = TAU * (fract(dot(wave, point.at) + turns) - 0.5);
  let change = outer(TAU * cos(angle) * push, wave * point.slope);
  return Carried(point.at + sin(angle) * push, point.slope + change, point.pushed);
}

// Waves that cross, one after the other, wind a sheet into eddies. `turns` moves each of the first four along.
fn swirl(start: vec3f, strength: f32, turns: vec4f) -> Carried {
  var point = Carried(start, mat3x3f(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0), 0.0);
  point = ripple(point, vec3f(0.5, 0.9, 0.0), strength * vec3f(0.0, 0.0, 1.2), turns.w);
  point = ripple(point, vec3f(0.8, 0.0, 0.3), strength * vec3f(0.0, 1.0, 0.0), turns.x);
  point = ripple(point, vec3f(0.0, 1.1, -0.4), strength * vec3f(0.75, 0.0, 0.0), turns.y);
  point = ripple(point, vec3f(1.2, 1.2, 0.5), strength * vec3f(-0.3, 0.3, 0.0), turns.z);
  return ripple(point, vec3f(1.7, -1.7, 0.9), strength * vec3f(0.18, 0.18, 0.0), -turns.x);
}

fn breathe(point: Carried, strength: f32, turns: f32) -> Carried {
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
