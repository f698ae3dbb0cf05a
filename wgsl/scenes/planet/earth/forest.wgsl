// Where the trees near the eye stand. One can stand by each vertex of TREE_LEVEL.
import package::lib::hash::{inCube, scramble};
import package::scenes::planet::detail::detail::Grain;
import package::scenes::planet::earth::climate::{TREE_HEIGHT, TREE_LEVEL, climateAt, forestColour, unpackMarks};
import package::scenes::planet::earth::land::{beachHeight, coverAt};
import package::scenes::planet::lattice::{FINEST_LEVEL, vertexKey};
import package::scenes::planet::patches::ground::{Ground, groundAt, tileAt};
import package::scenes::planet::style::style;

// How far one can stand from its vertex, in radii.
const STRAY = 8e-7;

struct Forest {
  // How many tiles have room for 1, 4, 16 and 64 trees. The frame's tiles start with those, in that order.
  tileCounts: vec4u,
}

var<uniform> forest: Forest;

struct Tree {
  // From the eye.
  foot: vec3f,
  // 0 where none grows.
  height: f32,
  // Half of its crown's.
  width: f32,
  isConifer: bool,
  colour: vec3f,
  random: vec3f,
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

fn treeOn(ground: Ground) -> Tree {
  let key = vertexKey(ground.point, FINEST_LEVEL, 0u);
  let random = inCube(key);
  let marks = unpackMarks(ground.relief.marks);
  let climate = climateAt(max(ground.height, 0.0) / style.heightScale, ground.up.y, ground.relief.mottle);
  var grain = Grain();
  // A few stand alone in the open.
  grain.tint = 20.0 * pow(abs(random.z) + 1e-6, 24.0);
  let cover = coverAt(climate, marks, grain, ground.height / beachHeight(marks, 0.0), 0.0);
  let vigour = cover.forest * (1.0 - cover.rock) * (1.0 - cover.snow);
  let isOnLevel = all((ground.point & vec3i((1 << (FINEST_LEVEL - TREE_LEVEL)) - 1)) == vec3i(0));
  // Far ones sink into the forest that the ground shows.
  let growth = saturate(ground.level - f32(TREE_LEVEL - 1u));
  let height = TREE_HEIGHT * (0.78 + 0.22 * random.x) * growth * vigour * f32(isOnLevel && vigour > 0.4);

  let stray = STRAY * inCube(scramble(key));
  let foot = ground.offset + stray - ground.normal * dot(stray, ground.normal);
  let isConifer = climate.warmth + 0.25 * random.y < 0.5;
  let tint = select(vec3f(1.9 + 0.7 * random.y, 1.6, 1.2), vec3f(1.1), isConifer) * (1.0 + 0.25 * random.z);
  return Tree(foot, height, height * select(0.44, 0.3, isConifer), isConifer, forestColour(climate) * tint, random);
}

// Within ±1, for `corner` 0 to 3.
fn cornerOfQuad(corner: u32) -> vec2f {
  return vec2f(vec2u(corner & 1u, corner >> 1u)) * 2.0 - 1.0;
}
