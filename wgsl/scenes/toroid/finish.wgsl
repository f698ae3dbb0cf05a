// Where a toroid stands, and what it is made of.
import package::lib::materials::{marble, wood};

struct Placement {
  // A rotation and a move, with no scale.
  toWorld: mat4x4f,
  colour: vec3f,
}

const PLAIN = 0u;
const MARBLE = 1u;
const WOOD = 2u;

struct Finish {
  // One of the three constants above.
  kind: u32,
  octaves: u32,
  scale: f32,
}

var<uniform> placement: Placement;
var<uniform> finish: Finish;

// The linear colour at a point in the toroid's own space. Only for fragments, since it takes derivatives.
fn surfaceColour(own: vec3f) -> vec3f {
  // Each toroid of a sculpture is cut from another part of the block.
  let at = own * finish.scale + 3.0 * placement.colour;
  var colour = placement.colour;
  if finish.kind == MARBLE {
    colour = marble(at, finish.octaves, 0.45 * placement.colour + 0.03);
  } else if finish.kind == WOOD {
    colour = wood(at, finish.octaves);
  }
  return colour;
}
