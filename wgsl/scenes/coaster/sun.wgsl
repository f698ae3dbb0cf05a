// The sun's shafts of light, one an item, as a hierarchy of transforms. Its core is in `water.wgsl`.
//   sun: far off, facing the eye
//     two wheels: turn opposite ways, so that their rays cross and shimmer
//       ray: turned to its place on the wheel, where it sways, and stretched as it waxes and wanes
import package::lib::frame::{frame, now, toClip};
import package::lib::hash::{inCube, scramble};
import package::lib::time::cycle;
import package::lib::transform::{movedBy, scaledBy, turnedAboutZ};
import package::scenes::coaster::sea::{outsideShare, beyondTrack, sunInView};
import package::scenes::wave::wave;

const RAYS = 44u;

struct Varyings {
  @builtin(position) clip: vec4f,
  // Along the ray from 0 to 1, and across it, as far either way.
  @location(0) at: vec2f,
  @location(1) direction: vec3f,
  @location(2) strength: f32,
}

// In units of the sun's distance, with the eye at the origin.
fn sunNode() -> mat4x4f {
  let back = -sunInView();
  let right = normalize(vec3f(back.z, 0.0, -back.x));
  let facing = mat4x4f(vec4f(right, 0.0), vec4f(cross(back, right), 0.0), vec4f(back, 0.0), vec4f(0.0, 0.0, 0.0, 1.0));
  return facing * movedBy(vec3f(0.0, 0.0, -1.0)) * scaledBy(vec3f(mix(1.0, 0.62, outsideShare())));
}

fn wheelNode(wheel: u32) -> mat4x4f {
  return turnedAboutZ(select(cycle(now(), -7), -cycle(now(), -8), wheel == 1u));
}

fn vertex(ray: u32, corner: u32) -> Varyings {
  let random = inCube(scramble(ray + 1u));
  let pulse = wave(cycle(now(), -2 - i32(ray / 2u % 2u)) + random.x);
  let reach = 1.15 + 0.3 * random.y + 0.15 * pulse.x;
  let rayNode = turnedAboutZ((f32(ray) + random.z) / f32(RAYS) + 0.004 * pulse.y) * scaledBy(reach * vec3f(1.0, 0.11 + 0.08 * random.x, 1.0));
  let node = sunNode() * wheelNode(ray % 2u) * rayNode;

  let at = vec2f(f32(corner > 0u), f32(corner == 2u) - f32(corner == 1u));
  // Shafts hang down from the surface, so those that point up are short and faint.
  let hanging = smoothstep(-0.75, 0.7, -normalize(node[0].xyz).y);
  let direction = (node * vec4f(at * mix(0.3, 1.0, hanging), 0.0, 1.0)).xyz;
  let clip = toClip(frame.eye + (100.0 + beyondTrack()) * direction);
  // Shafts lie over the floor, which is drawn before them, and under the solids, which come after.
  return Varyings(vec4f(clip.xy, 0.0, clip.w), at, direction, (0.6 + 0.4 * pulse.x) * mix(0.5, 1.0, hanging));
}

fn fragment(in: Varyings) -> vec4f {
  let across = in.at.y / max(in.at.x, 1e-4);
  let profile = saturate(1.0 - across * across);
  let fall = saturate(1.0 - in.at.x);
  // Looking down there is little water left to light.
  let depth = smoothstep(-0.4, 0.1, normalize(in.direction).y);
  let light = in.strength * profile * profile * fall * fall * smoothstep(0.0, 0.22, in.at.x) * depth;
  return vec4f(0.24, 0.28, 0.26, 0.17) * light;
}
