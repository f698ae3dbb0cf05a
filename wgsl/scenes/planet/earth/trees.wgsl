// Draws the trees near the eye, each on a quad that faces it. One can stand by each vertex of TREE_LEVEL.
import package::lib::hash::{inCube, scramble};
import package::scenes::planet::detail::detail::{Grain, rippleAt};
import package::scenes::planet::earth::climate::{TREE_HEIGHT, TREE_LEVEL, climateAt, forestColour, unpackMarks};
import package::scenes::planet::earth::land::{beachHeight, coverAt};
import package::scenes::planet::lattice::{FINEST_LEVEL, vertexKey};
import package::scenes::planet::look::look;
import package::scenes::planet::patches::ground::{Ground, groundAt, tileAt};
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skylightAt, sunlightAt};
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

// How far one can stand from its vertex, in radii.
const STRAY = 8e-7;
const BARK = vec3f(0.045, 0.03, 0.02);

struct Forest {
  // How many tiles have room for 1, 4, 16 and 64 trees. The frame's tiles start with those, in that order.
  tileCounts: vec4u,
}

var<uniform> forest: Forest;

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

fn groundUnder(tree: u32) -> Ground {
  var number = tree;
  var firstTile = 0u;
  // A tile has 2^shift trees along its side.
  var shift = 0u;
  for (; shift < 3u && number >= (forest.tileCounts[shift] << (2u * shift)); shift++) {
    number -= forest.tileCounts[shift] << (2u * shift);
    firstTile += forest.tileCounts[shift];
  }
  let tile = tileAt(firstTile + (number >> (2u * shift)));
  let within = vec2u(number, number >> shift) & vec2u((1u << shift) - 1u);
  return groundAt(tile, vec2i(tile.xy + (within << vec2u(3u - shift))));
}

fn vertex(tree: u32, corner: u32) -> Varyings {
  let ground = groundUnder(tree);
  let key = vertexKey(ground.point, FINEST_LEVEL, 0u);
  let random = inCube(key);
  let marks = unpackMarks(ground.relief.marks);
  let climate = climateAt(max(ground.height, 0.0) / look.relief, ground.up.y, ground.relief.mottle);
  var grain = Grain();
  // A few stand alone in the open.
  grain.tint = 7.0 * pow(abs(random.z) + 1e-6, 24.0);
  let cover = coverAt(climate, marks, grain, ground.height / beachHeight(marks, 0.0), 0.0);
  let vigour = cover.forest * (1.0 - cover.rock) * (1.0 - cover.snow);
  let isOnLevel = all((ground.point & vec3i((1 << (FINEST_LEVEL - TREE_LEVEL)) - 1)) == vec3i(0));
  // Far ones sink into the forest that the ground shows.
  let growth = saturate(ground.level - f32(TREE_LEVEL - 1u));
  let size = TREE_HEIGHT * (0.78 + 0.22 * random.x) * growth * vigour * f32(isOnLevel && vigour > 0.4);

  let stray = STRAY * inCube(scramble(key));
  let foot = ground.offset + stray - ground.normal * dot(stray, ground.normal);
  let centre = foot + ground.up * (0.45 * size);
  let toEye = normalize(-centre);
  let sideways = cross(ground.up, toEye);
  let right = normalize(sideways + vec3f(1e-6, 0.0, 0.0));
  let axes = mat3x3f(right, cross(toEye, right), toEye);
  let isConifer = climate.warmth + 0.25 * random.y < 0.5;
  let side = smoothstep(0.3, 0.8, length(sideways));
  let width = select(0.44, 0.3, isConifer);
  let at = vec2f(vec2u(corner & 1u, corner >> 1u)) * 2.0 - 1.0;
  let offset = centre + axes * vec3f(at * vec2f(width, mix(width, 0.5, side)) * size, 0.0);

  let colour = forestColour(climate) * select(vec3f(1.9 + 0.7 * random.y, 1.6, 1.2), vec3f(1.1), isConifer) * (1.0 + 0.25 * random.z);
  let haze = hazeTo(centre);
  return Varyings(
    clipAt(offset), at, 128.0 * random.xy + 9.0 * at, side * f32(isConifer), shadowDepth(ground), viewpoint.toSun * axes, colour,
    sunlightAt(centre) * cloudShadow(centre), skylightAt(centre), haze.through, haze.added,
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
  let light = (sunlight * (0.12 + 0.88 * max(dot(normal, in.toSun), 0.0)) + in.skylight) * openness;
  return vec4f(expose(select(BARK, in.colour, isCrown) * light * in.through + in.added), 1.0);
}
