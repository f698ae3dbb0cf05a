// The unit sphere, with a meridian and a parallel every 30°.
import package::lib::frame::{frame, rayThrough};
import package::lib::quad::coverTarget;
import package::lib::sphere::onCircle;
import package::scenes::spline::ink::{coverage, ink};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) ray: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let clip = coverTarget(corner);
  return Varyings(clip, rayThrough(clip.xy));
}

// In CSS pixels, how far this pixel is from where `value` is zero.
fn pixelsToZero(value: f32) -> f32 {
  return value / (max(length(vec2f(dpdx(value), dpdy(value))), 1e-12) * frame.pixelRatio);
}

fn fragment(in: Varyings) -> vec4f {
  let ray = normalize(in.ray);
  let toNearest = -dot(frame.eye, ray);
  let nearest = frame.eye + ray * toNearest;
  let facing = sqrt(saturate(1.0 - dot(nearest, nearest)));
  let position = nearest - ray * facing;

  var toLine = 1e9;
  for (var line = 0; line < 6; line++) {
    let toMeridian = pixelsToZero(dot(position.xz, onCircle(f32(line) / 6.0)));
    let toParallel = pixelsToZero(position.y - onCircle(f32(min(line, 4) - 2) / 6.0).y);
    toLine = min(toLine, min(abs(toMeridian), abs(toParallel)));
  }
  let outside = pixelsToZero(length(nearest) - 1.0);
  let shade = 0.035 + 0.1 * (1.0 - facing) * (1.0 - facing);
  let surface = (shade + 0.11 * coverage(toLine - 0.5)) * coverage(outside);
  let strength = max(surface, 0.3 * coverage(abs(outside) - 0.5));
  return vec4f(mix(ink(), vec3f(0.4, 0.55, 0.95), 0.5), 1.0) * select(0.0, 1.3 * strength, toNearest > facing);
}
