// Draws one toroid. The normal is worked out for each pixel, from the formula: flat sides stay flat however
// few the segments, and a crease is as sharp as the edge between two triangles.
import package::lib::frame::toClip;
import package::lib::lighting::lacquer;
import package::lib::materials::{marble, wood};
import package::lib::table::recordAt;
import package::scenes::toroid::mesh::{ringAt, tubeAt};
import package::scenes::toroid::shape::{cellOfCorner, normalAt, triangleQuad, sampleQuadrant, quadrantSigns, surfaceNormal, toroid};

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
var vertices: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) own: vec3f,
  // The points on the tube's and the ring's superellipses, and the signs of the triangle's quadrants.
  @location(1) profile: vec4f,
  @location(2) signs: vec4f,
}

fn inWorld(own: vec3f) -> vec3f {
  return (placement.toWorld * vec4f(own, 1.0)).xyz;
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let cell = cellOfCorner(triangle, corner);
  let own = recordAt(vertices, cell).xyz;
  let quad = triangleQuad(triangle);
  let signs = vec4f(quadrantSigns(sampleQuadrant(quad.y)), quadrantSigns(sampleQuadrant(quad.x)));
  return Varyings(toClip(inWorld(own)), own, vec4f(tubeAt(cell).xy, ringAt(cell).xy), signs);
}

// A chord runs inside or outside its curve, so the point is first put back on it.
fn normalNear(chordPoint: vec2f, p: f32) -> vec2f {
  let point = max(abs(chordPoint), vec2f(1e-4));
  let scaled = point / max(point.x, point.y);
  let normal = normalAt(scaled, p);
  return normal * pow(dot(normal, scaled), 1.0 / p - 1.0);
}

fn fragment(in: Varyings) -> vec4f {
  let tube = normalNear(in.profile.xy, toroid.powers.x) * in.signs.xy;
  let ring = normalNear(in.profile.zw, toroid.powers.y) * in.signs.zw;
  let normal = (placement.toWorld * vec4f(surfaceNormal(tube, ring), 0.0)).xyz;
  // Each toroid of a sculpture is cut from another part of the block.
  let at = in.own * finish.scale + 3.0 * placement.colour;
  var colour = placement.colour;
  if finish.kind == MARBLE {
    colour = marble(at, finish.octaves, 0.45 * placement.colour + 0.03);
  } else if finish.kind == WOOD {
    colour = wood(at, finish.octaves);
  }
  return lacquer(colour, inWorld(in.own), normal);
}
