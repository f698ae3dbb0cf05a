// All that lies behind the solids, found by ray: open water, the surface overhead, and the sun through it.
import package::lib::frame::{frame, rayThrough};
import package::lib::quad::coverTarget;
import package::scenes::coaster::relief::slopedNoise;
import package::scenes::coaster::sea::{FLOOR_CLEARING, aloofness, exposed, sea, sunInView, throughWater};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) ray: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let clip = coverTarget(corner).xy * vec2f(frame.handedness, 1.0);
  return Varyings(vec4f(clip, 0.9999998, 1.0), rayThrough(clip));
}

// The slopes of one train of waves, which fade out before they could shimmer.
fn waveSlopes(at: vec2f, size: f32, pixel: f32) -> vec2f {
  return size * slopedNoise(at, size).yz * (1.0 - smoothstep(0.15, 0.6, pixel / size));
}

// Three trains cross, and each pushes the next about.
fn surfaceSlopes(at: vec2f, pixel: f32) -> vec2f {
  let swell = waveSlopes(at + 2.5 * sea.drift, 9.3, pixel);
  let waves = waveSlopes(at.yx + 1.6 * swell - 1.7 * sea.drift, 3.4, pixel).yx;
  let chop = waveSlopes(at + 0.7 * waves + 1.2 * sea.drift.yx, 1.3, pixel);
  return 0.5 * swell + 0.45 * waves + 0.35 * chop;
}

// A white core in a halo. Water takes the red from the dimmer light, so the halo turns cyan.
fn sunlight(ray: vec3f, bent: vec3f) -> vec3f {
  let sun = sunInView();
  // An overview's lens is longer.
  let narrowing = mix(1.0, 4.0, aloofness());
  let core = 1.0 / (1.0 + 420.0 * narrowing * dot(bent - sun, bent - sun));
  let halo = 1.0 / (1.0 + 70.0 * narrowing * dot(ray - sun, ray - sun));
  return (vec3f(5.0, 4.8, 3.9) * core * core + vec3f(0.75 * halo, 0.75, 0.62) * halo) * smoothstep(-0.25, 0.02, ray.y);
}

fn fragment(in: Varyings) -> vec4f {
  let ray = normalize(in.ray);
  // However high the eye goes, it stays under water.
  let rise = max(sea.surface - frame.eye.y, 0.2 * frame.eye.y + 8.0);
  let distance = rise / max(ray.y, 1e-4);
  let at = frame.eye.xz + ray.xz * distance;
  let slopes = surfaceSlopes(at, max(length(dpdx(at)), length(dpdy(at))));

  // Where a wave faces the eye the sky shows. Elsewhere the surface mirrors the deep.
  let window = smoothstep(0.42, 1.0, ray.y + 0.3 * dot(slopes, ray.xz));
  let light = mix(vec3f(0.015, 0.25, 0.46) * (1.0 + 0.35 * dot(slopes, ray.xz)), vec3f(0.4, 0.95, 1.2), window);
  let bent = normalize(ray + 0.17 * vec3f(slopes.x, -dot(slopes, ray.xz), slopes.y));
  return exposed(throughWater(light, ray, distance, FLOOR_CLEARING) + sunlight(ray, bent) * smoothstep(0.0, 0.03, ray.y));
}
