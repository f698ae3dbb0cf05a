// All that lies behind the solids, found by ray: open water, the surface overhead, and the sun through it.
import package::lib::frame::{frame, rayThrough};
import package::lib::quad::coverTarget;
import package::scenes::coaster::relief::slopedNoise;
import package::scenes::coaster::sea::{FLOOR_CLEARING, outsideShare, exposed, narrowing, sea, sunInView, transmittance, waterColour};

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
  let swell = waveSlopes(at + 2.5 * sea.drift, 7.3, pixel);
  let waves = waveSlopes(at.yx + 1.1 * swell - 1.7 * sea.drift, 2.4, pixel).yx;
  let chop = waveSlopes(at + 0.5 * waves + 1.2 * sea.drift.yx, 0.9, pixel);
  return 0.35 * swell + 0.45 * waves + 0.45 * chop;
}

// The waves bend each ray, which breaks the sun into a white core with glitter round it.
fn sunlight(ray: vec3f, slopes: vec2f) -> vec3f {
  let bend = 0.12 / narrowing() * vec3f(slopes.x, -0.8 * dot(slopes, ray.xz), slopes.y);
  let off = normalize(ray + bend) - sunInView();
  let core = 1.0 / (1.0 + 900.0 * narrowing() * dot(off, off));
  // The finest ripples only blur it, so its middle is never dark.
  let blur = 1.0 / (1.0 + 260.0 * narrowing() * dot(ray - sunInView(), ray - sunInView()));
  return vec3f(4.2, 3.7, 2.6) * (core * core + 0.15 * blur * blur);
}

fn fragment(in: Varyings) -> vec4f {
  let ray = normalize(in.ray);
  // However high the eye goes, it stays under water.
  let rise = max(sea.surface - frame.eye.y, 0.2 * frame.eye.y + 8.0);
  // Waves are laid out as if seen more steeply, and from a bounded depth, so that the sun always glitters.
  let at = frame.eye.xz * (1.0 - outsideShare()) + ray.xz * clamp(rise, 24.0, 60.0) / (max(ray.y, 0.0) + 0.2);
  let pixel = max(length(dpdx(at)), length(dpdy(at)));
  let water = waterColour(ray);
  if ray.y <= 0.0 {
    return exposed(water);
  }
  let slopes = surfaceSlopes(at, pixel);

  // Where a wave faces the eye the sky shows. Elsewhere the surface mirrors the deep.
  let facing = dot(slopes, ray.xz);
  let window = smoothstep(0.4, 1.05, ray.y + 0.3 * facing);
  let surface = 0.3 * facing * water + vec3f(0.3, 0.6, 0.65) * window;
  return exposed(water + surface * transmittance(rise / max(ray.y, 1e-4), FLOOR_CLEARING) + sunlight(ray, slopes) * smoothstep(0.0, 0.03, ray.y));
}
