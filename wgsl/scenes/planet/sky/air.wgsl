// The thin glow of the atmosphere round the limb, on one quad through the centre, facing the eye.
import package::lib::colour::toDisplay;
import package::lib::quad::quadCorner;
import package::scenes::planet::look::{airGlow, look};
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

// As a share of the radius.
const THICKNESS = 0.11;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let back = normalize(viewpoint.eye + vec3f(0.0, 0.0, 1e-9));
  let right = normalize(vec3f(back.z + 1e-9, 0.0, -back.x));
  // From close by, the limb is nearer than the centre and looks wider.
  let top = look.air * (1.0 + THICKNESS);
  let reach = top * inverseSqrt(max(1.0 - top * top / (dot(viewpoint.eye, viewpoint.eye) + 1e-9), 0.002));
  let position = mat2x3f(right, cross(back, right)) * (vec2f(quadCorner(corner)) * 2.0 - 1.0) * reach;
  return Varyings(clipAt(position - viewpoint.eye), position);
}

fn fragment(in: Varyings) -> vec4f {
  let ray = normalize(in.position - viewpoint.eye);
  let nearest = viewpoint.eye - ray * dot(viewpoint.eye, ray);
  let left = saturate(1.0 - (length(nearest) / look.air - 1.0) / THICKNESS);
  let density = left * left * left;
  return vec4f(toDisplay(airGlow(normalize(nearest + 1e-9)) * 0.8) * density, 0.6 * density);
}
