// The atlas of reliefs: the slopes of the round hills of all levels, added up.
import package::scenes::planet::craters::relief::withCraters;
import package::scenes::planet::lattice::FINEST_LEVEL;
import package::scenes::planet::midpoint::vertexRandom;
import package::scenes::planet::patches::descent::{WHOLE, bumps, firstTriangle, keptCorners, nextTriangle};
import package::scenes::planet::patches::grid::{Site, siteOf};
import package::scenes::planet::patches::hill::roundHill;
import package::scenes::planet::patches::place::placeOf;
import package::scenes::planet::patches::relief::{Relief, packRelief};

// The slope in xyz, on the lattice, and the second fractal in w, that one new vertex adds at a point.
fn hill(point: vec3i, top: vec4i, weight: i32, level: u32) -> vec4f {
  let random = vertexRandom(top.xyz, FINEST_LEVEL, bumps.seed).xy * bumps.sizes[level].xy;
  return vec4f(roundHill(point, top.xyz, level).slope * random.x, random.y * f32(weight) / f32(WHOLE));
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
