// The sun, as a hierarchy of transforms. Item 0 is its halo, 1 to 6 its rays, and 7 its disc.
//   sun: placed in the sea, facing the eye
//     wheel: turns once in 16 seconds
//       ray: turned to its place on the wheel, then pushed out from the disc
import package::lib::frame::{frame, now, toClip};
import package::lib::quad::quadCorner;
import package::lib::time::cycle;
import package::lib::transform::{movedBy, scaledBy, turnedAboutZ};
import package::scenes::coaster::sea::sea;

const HALO = 0u;
const DISC = 7u;

struct Varyings {
  @builtin(position) clip: vec4f,
  // In radii of the disc.
  @location(0) at: vec2f,
  @location(1) item: f32,
}

fn sunNode() -> mat4x4f {
  let back = normalize(frame.eye - sea.sun + vec3f(0.0, 0.0, 1e-6));
  let right = normalize(vec3f(back.z + 1e-6, 0.0, -back.x));
  let facing = mat4x4f(vec4f(right, 0.0), vec4f(cross(back, right), 0.0), vec4f(back, 0.0), vec4f(sea.sun, 1.0));
  return facing * scaledBy(vec3f(0.085 * sea.radius));
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let square = vec4f(vec2f(quadCorner(corner)) * 2.0 - 1.0, 0.0, 1.0);
  var local = scaledBy(vec3f(select(1.05, 5.0, item == HALO))) * square;
  if item != HALO && item != DISC {
    let wheel = turnedAboutZ(cycle(now(), -4));
    let ray = turnedAboutZ(f32(item) / 6.0) * movedBy(vec3f(1.2, 0.0, 0.0));
    // A triangle: the quad's second one has no area.
    let tip = vec2f(f32(corner == 1u), 0.36 * (f32(corner == 2u) - f32(corner == 0u)));
    local = wheel * ray * vec4f(tip, 0.0, 1.0);
  }
  let clip = toClip((sunNode() * local).xyz);
  // It is behind everything but the water.
  return Varyings(vec4f(clip.xy, 0.9999995 * clip.w, clip.w), local.xy, f32(item));
}

fn fragment(in: Varyings) -> vec4f {
  let out = length(in.at);
  let edge = saturate((1.0 - out) / fwidth(out) + 0.5);
  let glow = saturate(1.0 - out / 5.0);
  let item = u32(in.item + 0.5);
  let disc = vec4f(1.0, mix(0.96, 0.85, out * out), mix(0.5, 0.1, out * out), 1.0) * edge;
  let ray = vec4f(1.0, 0.72 - 0.12 * out, 0.08, 1.0);
  return select(select(ray, disc, item == DISC), vec4f(0.85, 0.75, 0.25, 0.5) * glow * glow * glow, item == HALO);
}
