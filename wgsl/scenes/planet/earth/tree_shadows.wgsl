// Darkens the ground behind each tree, with a soft oval that lies on it.
import package::scenes::planet::earth::climate::TREE_LEVEL;
import package::scenes::planet::earth::forest::{cornerOfQuad, groundUnder, treeOn};
import package::scenes::planet::shadows::shadow::shadowDepth;
import package::scenes::planet::sky::light::cloudShadow;
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

const DARKNESS = 0.45;
// A lower sun would throw it further than the ground is flat.
const LOWEST_SUN = 0.45;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) at: vec2f,
  @location(1) darkness: f32,
}

fn vertex(number: u32, corner: u32) -> Varyings {
  let ground = groundUnder(number);
  let tree = treeOn(ground);
  let sunHeight = dot(ground.normal, viewpoint.toSun);
  let thrown = (ground.up - viewpoint.toSun * dot(ground.up, ground.normal) / max(sunHeight, LOWEST_SUN)) * tree.height;
  let along = thrown - ground.normal * dot(thrown, ground.normal);
  let ahead = normalize(along + vec3f(1e-12, 0.0, 0.0));
  let at = cornerOfQuad(corner);
  let offset = tree.foot + 0.45 * along + at.x * (0.3 * along + tree.width * ahead) + at.y * tree.width * cross(ground.normal, ahead);
  let sunshine = (1.0 - smoothstep(-1.0, 1.0, shadowDepth(ground))) * smoothstep(0.0, 0.3, min(sunHeight, 4.0 * dot(ground.up, viewpoint.toSun)));
  // It is drawn a little nearer than it is, so that bumps do not hide it.
  let nearer = offset - normalize(offset) * (0.5 * tree.height);
  let fade = saturate(ground.level - f32(TREE_LEVEL));
  return Varyings(clipAt(nearer), at, DARKNESS * fade * mix(0.2, 1.0, sunshine * cloudShadow(tree.foot)));
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(0.0, 0.0, 0.0, in.darkness * (1.0 - smoothstep(0.35, 1.0, dot(in.at, in.at))));
}
