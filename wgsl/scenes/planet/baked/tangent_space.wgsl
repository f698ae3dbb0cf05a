// The axes that a viewer has at each point of a level's triangles.
import package::lib::table::recordAt;
import package::scenes::planet::baked::chart::{blended, cornersAt, halfSide};

var normals: texture_2d<u32>;
var tangents: texture_2d<u32>;

// Engines that keep only red and green take blue to be positive.
const LEAST_BLUE = 0.02;

fn bitangentAt(cell: vec2i) -> vec3f {
  return cross(recordAt(normals, cell).xyz, recordAt(tangents, cell).xyz);
}

// The axes jump at a seam, so the gutter keeps those of the border beside it.
fn inTangentSpace(direction: vec3f, place: vec2f) -> vec3f {
  let corners = cornersAt(clamp(place, vec2f(-1.0), vec2f(1.0)), halfSide(normals));
  let bitangents = mat3x3f(bitangentAt(corners.a), bitangentAt(corners.b), bitangentAt(corners.c));
  let t = normalize(blended(tangents, corners).xyz);
  let b = normalize(bitangents * corners.weights);
  let n = normalize(blended(normals, corners).xyz);
  // Once blended they are not square to each other, so their transpose is not their inverse.
  let own = normalize(direction * mat3x3f(cross(b, n), cross(n, t), cross(t, b)));
  return normalize(vec3f(own.xy, max(own.z, LEAST_BLUE)));
}
