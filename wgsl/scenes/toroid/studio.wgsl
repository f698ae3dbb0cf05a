// A photographer's studio. Its lamps move with the camera, so every view is well lit. Directions are in the
// camera's axes: right, up and back. Light is linear.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, rayThrough};

// The sphere round the subject, and the height of the floor.
struct Stage {
  centre: vec3f,
  radius: f32,
  ground: f32,
}

var<uniform> stage: Stage;

const KEY = vec3f(-0.62, 0.62, 0.481);
const RIM = vec3f(0.9, 0.2, -0.387);
const FILL = vec3f(0.87, -0.1, 0.483);
const TOP = vec3f(0.05, 0.88, -0.472);

const WARM = vec3f(1.0, 0.95, 0.88);
const COOL = vec3f(0.78, 0.88, 1.0);

// From the camera's axes to the world's.
fn cameraAxes() -> mat3x3f {
  let rows = transpose(frame.viewProjection);
  return mat3x3f(normalize(rows[0].xyz), normalize(rows[1].xyz), -normalize(rayThrough(vec2f(0.0))));
}

// The direction to the key light in the world, and the tangent of half the angle that it spans.
fn keyLamp() -> vec4f {
  return vec4f(cameraAxes() * KEY, 0.13);
}

// The key light is close, so it is brighter on the near side of the subject.
fn keyFalloff(position: vec3f) -> f32 {
  let away = 1.0 - 0.25 * dot(position - stage.centre, keyLamp().xyz) / stage.radius;
  return 1.0 / (away * away);
}

// An upright softbox seen along `ray`. `size` is half its width and height at a distance of 1, and `blur` half
// the width of its edge.
fn softbox(ray: vec3f, toward: vec3f, size: vec2f, blur: f32) -> f32 {
  const CORNER = 0.06;
  let right = normalize(vec3f(toward.z, 0.0, -toward.x));
  let facing = dot(ray, toward);
  let at = vec2f(dot(ray, right), dot(ray, cross(toward, right))) / max(facing, 0.05);
  let past = abs(at) - size + CORNER;
  let outside = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - CORNER;
  // The cloth is brightest in front of the bulb, which is near the top.
  let fromBulb = at / size - vec2f(0.0, 0.5);
  return (1.0 - smoothstep(-blur, blur, outside)) * saturate(4.0 * facing) / (1.0 + dot(fromBulb, fromBulb));
}

// What a mirror sees along `ray`.
fn studioAlong(ray: vec3f, blur: f32) -> vec3f {
  let walls = mix(vec3f(0.03), 0.3 * COOL, smoothstep(-0.25, 0.9, ray.y));
  return walls
    + 30.0 * WARM * softbox(ray, KEY, vec2f(0.44, 0.36), blur)
    + 10.0 * COOL * softbox(ray, RIM, vec2f(0.13, 1.1), blur)
    + 9.0 * softbox(ray, FILL, vec2f(0.09, 0.75), blur)
    + 2.2 * softbox(ray, TOP, vec2f(0.9, 0.3), blur + 0.25);
}

// A wide lamp reaches a little way round the side that faces away from it.
const WRAP = 0.2;

fn wrapped(cosine: f32) -> f32 {
  let edge = clamp(cosine + WRAP, 0.0, 2.0 * WRAP);
  return max(cosine, edge * edge / (4.0 * WRAP));
}

// What a matt white surface gives back of the key light, and of all the rest.
fn keyLight(normal: vec3f) -> vec3f {
  return 1.15 * WARM * wrapped(dot(normal, KEY));
}

fn fillLight(normal: vec3f) -> vec3f {
  return COOL * (0.07 + 0.025 * normal.y + 0.26 * wrapped(dot(normal, RIM)))
    + 0.1 * WARM * wrapped(dot(normal, FILL)) + 0.1 * wrapped(dot(normal, TOP));
}

// The broad glow round the key light's reflection, along `ray`.
fn keySheen(ray: vec3f) -> f32 {
  let away = 1.0 + 3.5 * (1.0 - dot(ray, KEY));
  return 1.0 / (away * away);
}

// Display values, with a shoulder as film has, so that a highlight keeps its shape. The brightest channel sets
// most of the shoulder for all three, or else bright colours would go pale.
fn develop(light: vec3f) -> vec3f {
  let level = mix(light, vec3f(max(light.r, max(light.g, light.b))), 0.7);
  return toDisplay(1.1 * light * inverseSqrt(1.0 + 0.9 * level * level));
}
