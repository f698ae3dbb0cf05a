// The sky, from inside the air or outside it: strips that fan out from the way down, with the scattering at each vertex.
import package::lib::colour::dither;
import package::lib::sphere::onCircle;
import package::scenes::planet::sky::air::{TOP, air, mistPhase, skyFromEye};
import package::scenes::planet::sky::backdrop::pushedBack;
import package::scenes::planet::sky::light::expose;
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

const SECTORS = 128u;
const RINGS = 56u;
// These are below the horizon, behind ground that is lower than the air begins.
const LOW_RINGS = 4u;
const STEPS = 10u;
const NIGHT_SKY = vec3f(0.0002, 0.0004, 0.001);

struct Dome {
  // The ground hides a ball of this radius.
  hiddenRadius: f32,
}

var<uniform> dome: Dome;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) direction: vec3f,
  @location(1) added: vec3f,
  @location(2) halo: vec3f,
}

// The tangent of half the angle from straight down to a ball's outline. It is 1 from inside.
fn outline(radius: f32, distance: f32) -> f32 {
  let sine = min(radius / distance, 1.0);
  return sine / (1.0 + sqrt(1.0 - sine * sine));
}

// The sine and cosine of a ring's angle from straight down. Rings crowd toward the horizon.
fn ringAngle(ring: u32, distance: f32) -> vec2f {
  let horizon = outline(air.radius, distance);
  let top = air.radius + TOP * air.scaleHeight;
  let share = (f32(ring) - f32(LOW_RINGS)) / f32(RINGS - LOW_RINGS);
  // Half angles as vectors, which blend without the trigonometry that is too coarse from afar.
  let highest = select(vec2f(outline(top, distance), 1.0), vec2f(1.5, 0.0), distance < top);
  var half = mix(vec2f(horizon, 1.0), highest, share * (0.15 + 0.85 * share));
  if ring < LOW_RINGS {
    half = vec2f(mix(outline(dome.hiddenRadius, distance), horizon, f32(ring) / f32(LOW_RINGS)), 1.0);
  }
  return vec2f(2.0 * half.x * half.y, half.y * half.y - half.x * half.x) / dot(half, half);
}

fn vertex(sector: u32, number: u32) -> Varyings {
  let cell = vec2u(sector + (number & 1u), number >> 1u);
  let distance = length(viewpoint.eye) + 1e-9;
  let up = normalize(viewpoint.eye + vec3f(0.0, 1e-9, 0.0));
  let east = normalize(cross(select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), abs(up.y) > 0.99), up));
  let around = normalize(onCircle(2.0 * f32(cell.x % SECTORS) / f32(SECTORS) - 1.0));
  let angle = ringAngle(cell.y, distance);
  let direction = angle.x * (mat2x3f(east, cross(up, east)) * around) - angle.y * up;
  let sky = skyFromEye(direction, STEPS);
  // It passes through the planet, so that it is in place for an orthographic camera too.
  return Varyings(pushedBack(clipAt(distance * direction)), direction, sky.added, sky.halo);
}

fn fragment(in: Varyings) -> vec4f {
  let halo = in.halo * mistPhase(dot(normalize(in.direction), viewpoint.toSun));
  let shown = expose(in.added + halo + NIGHT_SKY * air.cover);
  let brightest = max(shown.r, max(shown.g, shown.b));
  let dithered = saturate(shown + dither(floor(in.clip.xy)) / 255.0);
  return vec4f(dithered, mix(saturate(brightest * (1.0 + 0.5 * brightest)), 1.0, air.cover));
}
