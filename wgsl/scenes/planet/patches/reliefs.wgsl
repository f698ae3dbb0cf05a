// The atlas of reliefs. Each bump of the mesh is a pyramid, whose edges would show as straight creases. So the slope
// is that of a round hill in its place.
import package::scenes::planet::craters::relief::withCraters;
import package::scenes::planet::lattice::FINEST_LEVEL;
import package::scenes::planet::midpoint::vertexRandom;
import package::scenes::planet::patches::descent::{WHOLE, bumps, firstTriangle, keptCorners, nextTriangle};
import package::scenes::planet::patches::grid::{Site, siteOf};
import package::scenes::planet::patches::place::placeOf;
import package::scenes::planet::patches::relief::{Relief, packRelief};

// The square of a hill's reach, in a lattice whose edges are √2 long: it ends at the far side of each triangle.
const REACH_SQUARED = 1.5;

// The slope in xyz, on the lattice, and the second fractal in w, that one new vertex adds at a point.
fn hill(point: vec3i, top: vec4i, weight: i32, level: u32) -> vec4f {
  let random = vertexRandom(top.xyz, FINEST_LEVEL, bumps.seed).xy * bumps.sizes[level].xy;
  let perStep = f32(1 << level);
  let away = vec3f(point - top.xyz) * (perStep / f32(WHOLE));
  let left = max(1.0 - dot(away, away) / REACH_SQUARED, 0.0);
  return vec4f(away * (-4.0 / REACH_SQUARED * left * random.x * perStep), random.y * f32(weight) / f32(WHOLE));
}

fn hillsAt(site: Site) -> Relief {
  var descent = firstTriangle(site.point);
  var sum = vec4f(0.0);
  for (var level = 1u; level <= site.level; level++) {
    let isNew = vec3f(!keptCorners(descent.weights));
    descent = nextTriangle(descent);
    sum += isNew.x * hill(site.point, descent.points.a, descent.weights.x, level);
    sum += isNew.y * hill(site.point, descent.points.b, descent.weights.y, level);
    sum += isNew.z * hill(site.point, descent.points.c, descent.weights.z, level);
  }
  // The lattice is nearer to the centre than the ground is, so its slopes are steeper.
  return Relief(sum.xyz * length(vec3f(site.point) / f32(WHOLE)), sum.w, vec4f(0.0));
}

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  @if(CRATERS) let relief = withCraters(hillsAt(site), placeOf(site.point, site.level), site.level);
  @if(!CRATERS) let relief = hillsAt(site);
  return packRelief(relief);
}
