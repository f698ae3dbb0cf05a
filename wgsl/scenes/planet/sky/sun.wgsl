// The sun's disc and its glare, on one quad at infinity. With AIR it reddens as it sets.
import package::lib::colour::{dither, toDisplay};
import package::lib::frame::frame;
import package::lib::quad::quadCorner;
import package::scenes::planet::sky::air::skyFromEye;
import package::scenes::planet::sky::backdrop::pushedBack;
import package::scenes::planet::viewpoint::{toWorld, viewpoint};

// In radians.
const RADIUS = 0.011;
// In radii of the disc.
const GLARE_REACH = 16.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the middle, in radii of the disc.
  @location(0) at: vec2f,
  @location(1) colour: vec3f,
}

@if(AIR)
fn sunColour() -> vec3f {
  let through = skyFromEye(viewpoint.toSun, 8u).through;
  // The mist dims every colour alike, and the disc is far too bright for that to show.
  return through * inverseSqrt(max(through.r, 1e-6));
}

@if(!AIR)
fn sunColour() -> vec3f {
  return vec3f(1.0);
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let toSun = toWorld(viewpoint.toSun);
  let right = normalize(vec3f(toSun.z + 1e-9, 0.0, -toSun.x));
  let at = (vec2f(quadCorner(corner)) * 2.0 - 1.0) * GLARE_REACH;
  let direction = toSun + mat2x3f(right, cross(toSun, right)) * at * RADIUS;
  return Varyings(pushedBack(frame.viewProjection * vec4f(direction, 0.0)), at, sunColour());
}

fn fragment(in: Varyings) -> vec4f {
  let distance = length(in.at);
  let disc = saturate((1.0 - distance) / max(fwidth(distance), 0.15) + 0.5);
  let left = saturate(1.0 - distance / GLARE_REACH);
  let glare = left * left / (1.0 + 0.55 * distance * sqrt(distance));
  let share = max(disc, glare);
  let colour = toDisplay(in.colour * vec3f(1.0, 0.92, 0.8) * mix(1.3, 6.0, disc) * frame.exposure);
  // It hides no more than it adds, so it never darkens the sky.
  return vec4f(saturate(colour * share + dither(floor(in.clip.xy)) / 255.0), share * min(colour.r, colour.b));
}
