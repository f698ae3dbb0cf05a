// Finds a patch's row of the atlases, in a hash table with linear probing.
import package::lib::table::LIST_WIDTH;

// There are twice as many slots as rows.
const DIRECTORY_BITS = 13u;
const X_FACTOR = 2654435761u;
const Y_FACTOR = 2246822519u;
const LEVEL_FACTOR = 3266489917u;

// For each slot: a patch's x, y and level, and its row. An empty one has level 0.
var directory: texture_2d<u32>;

// A walk stays in one patch for many steps.
var<private> lastEntry: vec4u;

// `at` counts patches on the grid of its level.
fn rowOf(at: vec2i, level: u32) -> u32 {
  let wanted = vec3u(vec2u(at), level);
  var slot = (wanted.x * X_FACTOR + wanted.y * Y_FACTOR + level * LEVEL_FACTOR) >> (32u - DIRECTORY_BITS);
  while any(lastEntry.xyz != wanted) {
    lastEntry = textureLoad(directory, vec2u(slot % LIST_WIDTH, slot / LIST_WIDTH), 0);
    slot = (slot + 1u) % (1u << DIRECTORY_BITS);
    if lastEntry.z == 0u {
      break;
    }
  }
  return lastEntry.w;
}
