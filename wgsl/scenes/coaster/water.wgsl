// All that lies behind the solids: the sandy floor, the surface overhead and open water, found by ray.
import package::lib::frame::{frame, rayThrough};
import package::lib::noise::{fractal, noise, stripes};
import package::lib::quad::coverTarget;
import package::scenes::coaster::sea::{BLUE_LIGHT, SUNLIGHT, caustics, fogged, sea};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) ray: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let clip = coverTarget(corner).xy * vec2f(frame.handedness, 1.0);
  return Varyings(vec4f(clip, 0.9999998, 1.0), rayThrough(clip));
}

fn sand(at: vec3f, pixel: f32) -> vec3f {
  let dunes = fractal(0.06 * at, 3u, 0.06 * pixel);
  let ripples = stripes(0.5 * at.x + 0.35 * at.z + 5.0 * dunes, 0.9 * pixel);
  let colour = mix(vec3f(0.5, 0.4, 0.24), vec3f(0.74, 0.63, 0.4), saturate(0.55 + 0.5 * dunes)) * (0.88 + 0.2 * ripples);
  return colour * (BLUE_LIGHT + 0.72 * SUNLIGHT * caustics(at, pixel));
}

// Seen from below, the sky shows overhead, and at a low angle the surface mirrors the deep.
fn waves(at: vec3f, ray: vec3f, pixel: f32) -> vec3f {
  let swell = fractal(vec3f(at.xz * vec2f(0.1, 0.17), 0.6 * sea.drift.x) + 0.2 * sea.drift.y, 3u, 0.17 * pixel);
  let window = smoothstep(0.2, 0.95, ray.y + 0.3 * swell);
  let crest = smoothstep(0.35, 0.75, swell);
  return mix(vec3f(0.03, 0.34, 0.55), vec3f(0.5, 0.92, 1.15), window) + vec3f(0.5, 0.55, 0.4) * crest;
}

fn fragment(in: Varyings) -> vec4f {
  let ray = normalize(in.ray);
  // However high the eye goes, it stays under water.
  let rise = select(min(sea.floor - frame.eye.y, -0.01), max(sea.surface - frame.eye.y, 0.2 * frame.eye.y + 8.0), ray.y > 0.0);
  let distance = abs(rise) / max(abs(ray.y), 1e-4);
  let at = frame.eye + ray * distance;
  let pixel = length(fwidth(ray)) * distance / sqrt(max(abs(ray.y), 1e-4)) * 0.7;
  var light: vec3f;
  if ray.y > 0.0 {
    light = waves(at, ray, pixel);
  } else {
    light = sand(vec3f(at.x, sea.floor, at.z), pixel);
  }
  // Shafts of light fan out from the sun.
  let toward = normalize(sea.sun - frame.eye);
  let fan = normalize(ray - toward * dot(ray, toward) + 1e-6);
  let shafts = smoothstep(-0.3, 1.0, noise(7.0 * fan + 0.25 * sea.drift.xyx)) * smoothstep(0.55, 1.0, dot(ray, toward));
  return fogged(light, ray, distance, 0.42) + vec4f(0.1, 0.1, 0.05, 0.0) * shafts * smoothstep(-0.25, 0.1, ray.y);
}
