// The atlas of bands. A vertex walks toward the sun from triangle to triangle. The horizon is on one of the edges
// that it crosses, so no ridge is missed, however sharp.
import package::scenes::planet::fixed::FIXED_ONE;
import package::scenes::planet::lattice::{FINEST_LEVEL, pointToCell, signs};
import package::scenes::planet::patches::grid::{PATCH_SIDE, atlasCell, siteOf};
import package::scenes::planet::shadows::band::{Band, packBand};
import package::scenes::planet::shadows::directory::rowOf;
import package::scenes::planet::shadows::sunlight::{isSunLow, shownRadius, shownRise, sunOver, sunlight};

// Two steps cross one square at most, so a walk ends in a patch next to its own.
const STEPS = 28;
// Under half way, so that the bands of two levels overlap.
const FIRST_FAR_STEP = 10;
// Casters are lowered by this share of an edge, or single facets would speckle ground that is shaded as smooth.
const BIAS = 0.03;

var places: texture_2d<u32>;

struct Start {
  place: vec4i,
  level: u32,
  // The horizontal toward the sun is `ahead`.
  aside: vec3f,
  ahead: vec3f,
  up: vec3f,
}

struct Corner {
  // On the lattice of the walk's level.
  point: vec3i,
  // From the start, as it is shown: aside, ahead and up.
  offset: vec3f,
}

fn cornerAt(point: vec3i, start: Start) -> Corner {
  let n = 1 << start.level;
  let cell = pointToCell(point, n);
  let at = vec2i(vec2u(min(cell, vec2i(2 * n - 1))) / u32(PATCH_SIDE));
  let place = bitcast<vec4i>(textureLoad(places, atlasCell(cell - at * PATCH_SIDE, rowOf(at, start.level)), 0));
  // Only differences of whole numbers keep a short edge's digits.
  let way = vec4f(place - start.place);
  let around = vec3f(dot(way.xyz, start.aside), dot(way.xyz, start.ahead), dot(way.xyz, start.up) - way.w);
  let rise = shownRise(place.w, start.place.w);
  return Corner(point, around * ((shownRadius(start.place.w) + rise) / f32(place.w)) + vec3f(0.0, 0.0, rise));
}

// The third corner of the triangle that shares the edge from `a` to `b`. Over a seam it is a mirror image.
fn pointAcross(a: vec3i, b: vec3i, behind: vec3i) -> vec3i {
  let seam = vec3i((a | b) == vec3i(0));
  return select(a + b - behind, behind - 2 * seam * behind, any(seam != vec3i(0)));
}

// Where an edge meets the upright plane through the sun: ahead and up.
fn crossing(a: vec3f, b: vec3f) -> vec2f {
  return mix(a.yz, b.yz, a.x / (a.x - b.x));
}

fn isLeft(corner: Corner) -> bool {
  return corner.offset.x > 0.0;
}

struct Edge {
  older: Corner,
  newer: Corner,
}

// Of the edges round a point, the one toward the sun.
fn firstEdge(point: vec3i, start: Start) -> Edge {
  let size = abs(point);
  let longest = select(select(vec3i(0, 0, 1), vec3i(0, 1, 0), size.y >= size.z), vec3i(1, 0, 0), size.x >= max(size.y, size.z));
  var edge = Edge(
    cornerAt(point + signs(point) * (longest.yzx - longest), start),
    cornerAt(point + signs(point) * (longest.zxy - longest), start),
  );
  for (var turn = 1; turn < 6; turn++) {
    if isLeft(edge.older) != isLeft(edge.newer) && crossing(edge.older.offset, edge.newer.offset).x > 0.0 {
      break;
    }
    edge = Edge(edge.newer, cornerAt(pointAcross(point, edge.newer.point, edge.older.point), start));
  }
  return edge;
}

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  let place = bitcast<vec4i>(textureLoad(places, cell, 0));
  let up = normalize(vec3f(place.xyz));
  let edgeLength = 2.0 * FIXED_ONE / f32(1 << site.level);
  if !isSunLow(sunOver(up), place.w) {
    // Finer vertices beside this one may still ask, and are told of a smooth ball.
    let reach = 0.5 * f32(FIRST_FAR_STEP) * edgeLength;
    return packBand(Band(place.w, 0.0, reach * vec2f(1.0, -0.5 * reach / FIXED_ONE)));
  }
  let aside = normalize(cross(up, sunlight.toSun));
  let start = Start(place, site.level, aside, cross(aside, up), up);
  let bias = vec2f(0.0, BIAS * edgeLength * sunlight.relief);

  var behind = site.point >> vec3u(FINEST_LEVEL - site.level);
  var edge = firstEdge(behind, start);
  var slope = -1e9;
  var caster = vec2f(1.0, -1e9);
  for (var step = 0; step < STEPS; step++) {
    let met = max(crossing(edge.older.offset, edge.newer.offset) - bias, vec2f(1.0, -4.0 * FIXED_ONE));
    slope = max(slope, met.y / met.x);
    caster = select(caster, met, step >= FIRST_FAR_STEP && met.y * caster.x > caster.y * met.x);

    let next = cornerAt(pointAcross(edge.older.point, edge.newer.point, behind), start);
    let keepsOlder = isLeft(next) == isLeft(edge.newer);
    behind = select(edge.older.point, edge.newer.point, keepsOlder);
    let kept = Corner(select(edge.newer.point, edge.older.point, keepsOlder), select(edge.newer.offset, edge.older.offset, keepsOlder));
    edge = Edge(kept, next);
  }
  return packBand(Band(place.w, slope, caster));
}
