// What all of the lab's draws share.
import package::lib::frame::frame;

// In CSS pixels. Lines and text grow in a picture that is larger than a square with this side, as on a projector.
const NATURAL_SIDE = 800.0;
// Lines and dots shrink a little in a smaller picture than this, as on a phone.
const SMALL_SIDE = 500.0;

fn magnification() -> f32 {
  let side = sqrt(frame.size.x * frame.size.y) / frame.pixelRatio;
  return max(side / NATURAL_SIDE, clamp(side / SMALL_SIDE, 0.8, 1.0));
}

// In display values, as is `paper`.
fn ink() -> vec3f {
  return select(vec3f(0.9, 0.92, 0.97), vec3f(0.09, 0.11, 0.16), frame.isInk != 0u);
}

fn paper() -> vec3f {
  return select(vec3f(0.02, 0.025, 0.05), vec3f(1.0), frame.isInk != 0u);
}

// The share of a pixel that a shape covers, if its middle is `outside` CSS pixels outside the shape.
fn coverage(outside: f32) -> f32 {
  return saturate(0.5 - outside * frame.pixelRatio);
}
