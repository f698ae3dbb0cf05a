// Draws one toroid. The normal is worked out for each pixel, from the formula: flat sides stay flat however
// few the segments, and a crease is as sharp as the edge between two triangles.
import package::lib::frame::toClip;
import package::lib::lighting::lacquer;
import package::lib::table::recordAt;
import package::scenes::toroid::finish::{placement, surfaceColour};
import package::scenes::toroid::mesh::{ringAt, tubeAt};
import package::scenes::toroid::shape::{cellOfCorner, normalNear, triangleQuad, sampleQuadrant, quadrantSigns, surfaceNormal, toroid};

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

fn fragment(in: Varyings) -> vec4f {
  let tube = normalNear(in.profile.xy, toroid.powers.x) * in.signs.xy;
  let ring = normalNear(in.profile.zw, toroid.powers.y) * in.signs.zw;
  let normal = (placement.toWorld * vec4f(surfaceNormal(tube, ring), 0.0)).xyz;
  return lacquer(surfaceColour(in.own), inWorld(in.own), normal);
}
