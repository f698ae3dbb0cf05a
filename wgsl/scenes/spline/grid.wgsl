// Squared paper in the plane z = 0, or a floor at y = 0.
import package::lib::frame::{frame, rayThrough};
import package::lib::quad::coverTarget;
import package::scenes::spline::ink::{coverage, ink};

struct Grid {
  isFloor: u32,
  spacing: f32,
  // A crossing of two lines near the camera's target, and the world's origin, where the axes cross.
  crossing: vec3f,
  zero: vec3f,
  // A floor fades out at `reach` from `centre`.
  centre: vec3f,
  reach: f32,
}

var<uniform> grid: Grid;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) ray: vec3f,
}

// The grid's two axes, and then its normal.
fn inGridAxes(vector: vec3f) -> vec3f {
  return select(vector, vector.xzy, grid.isFloor != 0u);
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let clip = coverTarget(corner);
  return Varyings(clip, inGridAxes(rayThrough(clip.xy)));
}

fn fragment(in: Varyings) -> vec4f {
  let eye = inGridAxes(frame.eye);
  let zero = inGridAxes(grid.zero);
  let toPlane = (zero.z - eye.z) / select(in.ray.z, 1e-12, abs(in.ray.z) < 1e-12);
  let at = eye.xy + in.ray.xy * toPlane;
  let perPixel = max(fwidth(at) * frame.pixelRatio, vec2f(1e-30));

  let cell = (at - inGridAxes(grid.crossing).xy) / grid.spacing;
  let toLines = abs(cell - round(cell)) * grid.spacing / perPixel;
  let toAxes = abs(at - zero.xy) / perPixel;
  let lines = 0.085 * coverage(min(toLines.x, toLines.y) - 0.5);
  let axes = 0.2 * coverage(min(toAxes.x, toAxes.y) - 0.5);

  let fading = 1.0 - smoothstep(0.45, 1.0, distance(at, inGridAxes(grid.centre).xy) / grid.reach);
  let presence = select(1.0, 1.5 * fading, grid.isFloor != 0u);
  return vec4f(ink(), 1.0) * select(0.0, max(lines, axes) * presence, toPlane > 0.0);
}
