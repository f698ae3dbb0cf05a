// Draws the trees, each on a quad that faces the eye.
import package::scenes::planet::detail::detail::rippleAt;
import package::scenes::planet::earth::forest::{cornerOfQuad, groundUnder, treeOn};
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skylightAt, sunlightAt};
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

const BARK = vec3f(0.045, 0.03, 0.02);

struct Varyings {
  @builtin(position) clip: vec4f,
  // Within ±1 on the quad.
  @location(0) at: vec2f,
  // Where its leaves are in the table of ripples.
  @location(1) leaves: vec2f,
  // 1 for a conifer seen from the side, and 0 for a round crown.
  @location(2) taper: f32,
  @location(3) shadow: f32,
  // In the quad's axes.
  @location(4) toSun: vec3f,
  @location(5) colour: vec3f,
  @location(6) sunlight: vec3f,
  @location(7) skylight: vec3f,
  @location(8) through: vec3f,
  @location(9) added: vec3f,
}

fn vertex(number: u32, corner: u32) -> Varyings {
  let ground = groundUnder(number);
  let tree = treeOn(ground);
  let centre = tree.foot + ground.up * (0.45 * tree.height);
  let toEye = normalize(-centre);
  let sideways = cross(ground.up, toEye);
  let right = normalize(sideways + vec3f(1e-6, 0.0, 0.0));
  let axes = mat3x3f(right, cross(toEye, right), toEye);
  // From above, any tree is round.
  let side = smoothstep(0.3, 0.8, length(sideways));
  let at = cornerOfQuad(corner);
  let offset = centre + axes * vec3f(at * vec2f(tree.width, mix(tree.width, 0.5 * tree.height, side)), 0.0);
  let haze = hazeTo(centre);
  return Varyings(
    clipAt(offset),
    at,
    128.0 * tree.random.xy + 9.0 * at,
    side * f32(tree.isConifer),
    shadowDepth(ground),
    viewpoint.toSun * axes,
    tree.colour,
    sunlightAt(centre) * cloudShadow(centre),
    skylightAt(centre),
    haze.through,
    haze.added,
  );
}

fn fragment(in: Varyings) -> vec4f {
  let texel = fwidth(in.leaves.x) + fwidth(in.leaves.y);
  let sunlight = in.sunlight * sunShare(in.shadow);
  let boughs = rippleAt(in.leaves * vec2f(1.0, 1.0 + 1.5 * in.taper)) * saturate(2.0 - 0.25 * texel);
  let twigs = rippleAt(in.leaves * 4.3) * saturate(1.5 - 0.7 * texel);

  // How far out in the crown this is, where its edge is 1.
  let inBall = (in.at - vec2f(0.0, 0.1)) / vec2f(0.8, 0.7);
  let inCone = vec2f(in.at.x / (0.47 * (1.02 - in.at.y)), 0.35);
  let reach = mix(length(inBall), max(abs(inCone.x), -0.4 - 2.0 * in.at.y), in.taper) - 0.09 * boughs.x - 0.06 * twigs.x;
  let isCrown = reach < 1.0;
  if !isCrown && (abs(in.at.x) > 0.055 || in.at.y > 0.0) {
    discard;
  }

  let outward = mix(inBall, inCone, in.taper);
  let normal = normalize(vec3f(outward - 0.3 * boughs.yz - 0.3 * twigs.yz, sqrt(saturate(1.0 - dot(outward, outward)) + 0.1)));
  // Its neighbours shade the lower boughs, and some light comes through the leaves.
  let openness = saturate(0.6 + 0.45 * in.at.y + 0.1 * boughs.x + 0.12 * twigs.x);
  let light = (sunlight * (0.22 + 0.8 * max(dot(normal, in.toSun), 0.0)) + 1.3 * in.skylight) * openness;
  return vec4f(expose(select(BARK, in.colour, isCrown) * light * in.through + in.added), 1.0);
}
