// The light under water: blue from all round, yellow from the sun, and fog between things and the eye.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, toClip};
import package::lib::noise::noise;

struct Sea {
  sun: vec3f,
  // The track's size, which sets how far one can see.
  radius: f32,
  drift: vec2f,
  floor: f32,
  surface: f32,
}

var<uniform> sea: Sea;

const BLUE_LIGHT = vec3f(0.13, 0.34, 0.52);
const SUNLIGHT = vec3f(1.15, 0.98, 0.55);

// The surface bends sunlight toward the vertical.
fn toSun() -> vec3f {
  return normalize(normalize(sea.sun) + vec3f(0.0, 1.0, 0.0));
}

// Open water, seen along a ray.
fn waterColour(ray: vec3f) -> vec3f {
  let sunward = saturate(dot(ray, normalize(sea.sun - frame.eye)));
  let deep = mix(vec3f(0.004, 0.085, 0.21), vec3f(0.012, 0.2, 0.38), smoothstep(-0.6, 0.05, ray.y));
  return mix(deep, vec3f(0.06, 0.45, 0.66), smoothstep(0.0, 0.8, ray.y)) + vec3f(0.05, 0.11, 0.07) * pow(sunward + 1e-4, 6.0);
}

// Red fades first. As the eye leaves the track the water clears, by `clearing` metres for each one, so
// that an overview shows the track bright against a dim floor.
fn fogged(light: vec3f, ray: vec3f, distance: f32, clearing: f32) -> vec4f {
  let sight = 95.0 + clearing * max(length(frame.eye) - sea.radius, 0.0);
  let seen = mix(waterColour(ray), light, exp(-distance / sight * vec3f(1.5, 1.0, 0.85)));
  return vec4f(toDisplay(1.2 * seen / (1.0 + 0.25 * seen)), 1.0);
}

// The net of light that waves focus, about 1 on average. `pixel` is a pixel's width in metres.
fn caustics(position: vec3f, pixel: f32) -> f32 {
  let at = 0.42 * (position.xz - position.y * toSun().xz);
  let first = noise(vec3f(at, sea.drift.x));
  let second = noise(vec3f(mat2x2f(1.1, 0.8, -0.8, 1.1) * at + 0.5 * first, sea.drift.y));
  let ridges = 1.0 / (1.0 + 9.0 * abs(vec2f(first + 0.3 * second, second - 0.3 * first)));
  return mix(0.5 + 1.0 * dot(ridges, ridges) + 0.9 * ridges.x * ridges.y, 1.0, smoothstep(0.3, 1.6, pixel));
}

struct Solid {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Alpha is the gloss.
  @location(2) colour: vec4f,
}

fn solid(position: vec3f, normal: vec3f, colour: vec4f) -> Solid {
  return Solid(toClip(position), position, normal, colour);
}

fn submerged(in: Solid) -> vec4f {
  let offset = in.position - frame.eye;
  let ray = normalize(offset);
  let normal = normalize(in.normal + 1e-6);
  let sun = SUNLIGHT * (0.45 + 0.55 * caustics(in.position, length(fwidth(in.position))));
  // The sand throws some warm light back up.
  let ambient = mix(vec3f(0.27, 0.27, 0.22), 1.3 * BLUE_LIGHT + 0.1, 0.5 + 0.5 * normal.y);
  let shine = pow(max(dot(normal, normalize(toSun() - ray + 1e-6)), 1e-4), 60.0) * sun + 0.3 * waterColour(reflect(ray, normal));
  let light = saturate(in.colour.rgb) * (ambient + sun * max(dot(normal, toSun()), 0.0)) + saturate(in.colour.a) * 0.6 * shine;
  return fogged(light, ray, length(offset), 7.0);
}
