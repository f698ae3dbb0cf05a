// The vertices that a frame draws. Each slides onto its parent's surface before a coarser level takes over, so
// nothing pops, and where two levels meet they have the same vertices.
import package::lib::table::listedBits;
import package::scenes::planet::fixed::{FIXED_ONE, fromFixed};
import package::scenes::planet::lattice::{FINEST_LEVEL, cornerOfSquare, stepToParents};
import package::scenes::planet::patches::grid::{PATCH_SIDE, atlasCell, finestPoint};
import package::scenes::planet::patches::relief::{Relief, mixRelief, unpackRelief};
import package::scenes::planet::viewpoint::{clipAt, fromEye, viewpoint};

// A tile is a quarter of a patch, with this many squares along its side.
const TILE_SIDE = 8;
// The first patch is the whole grid of this level, and has no parent.
const ROOT_LEVEL = 3u;
// A level slides between these shares of its range.
const MORPH_START = 0.7;
const MORPH_END = 0.98;

// Lengths are on the finest lattice.
struct Detail {
  // The point beneath the eye.
  nadir: vec3f,
  height: f32,
  // How far from the eye the finest level is drawn. Each before it goes twice as far.
  range: f32,
  // As numbers of fixed.wgsl. The sea's is 0 where there is none.
  seaRadius: i32,
  datumRadius: i32,
}

var<uniform> detail: Detail;
// For each tile: its first cell, its level, and in 16 bits each the rows of its patch and of that one's parent.
var tiles: texture_2d<u32>;
var places: texture_2d<u32>;
var reliefs: texture_2d<u32>;

// A vertex's cells of the atlases. It slides from its own record to the mean of the other two.
struct Blend {
  own: vec2i,
  ahead: vec2i,
  behind: vec2i,
  morph: f32,
}

struct Ground {
  clip: vec4f,
  // From the eye, in the body's axes. Under the sea this is the water's surface.
  offset: vec3f,
  // Away from the centre, before the body is stretched.
  up: vec3f,
  // Over the sea, and negative beneath it. Where there is none, over a radius of 1.
  height: f32,
  normal: vec3f,
  relief: Relief,
  // The level that is drawn here, with a fraction while it slides.
  level: f32,
  // On the finest lattice.
  point: vec3i,
  blend: Blend,
}

fn placeAt(cell: vec2i) -> vec4i {
  return bitcast<vec4i>(textureLoad(places, cell, 0));
}

fn reliefAt(cell: vec2i) -> Relief {
  return unpackRelief(textureLoad(reliefs, cell, 0));
}

fn morphAt(cell: vec2i, level: u32) -> f32 {
  let distance = length(vec4f(vec3f(finestPoint(cell, level)) - detail.nadir, detail.height));
  let share = distance / (detail.range * f32(1 << (FINEST_LEVEL - level)));
  return select(saturate((share - MORPH_START) / (MORPH_END - MORPH_START)), 0.0, level == ROOT_LEVEL);
}

// x is the height, and y how far the sea and the viewpoint's `relief` move what is shown.
fn heightAndLift(radius: i32) -> vec2f {
  let height = f32(radius - select(detail.seaRadius, i32(FIXED_ONE), detail.seaRadius == 0));
  let flooding = f32(max(detail.seaRadius - radius, 0));
  let flattening = f32(max(radius - detail.datumRadius, 0)) * (1.0 - viewpoint.relief);
  return vec2f(height, flooding - flattening) / FIXED_ONE;
}

// An order that is the same from both sides of a seam.
fn isBefore(a: vec4i, b: vec4i) -> bool {
  return select(select(a.z < b.z, a.y < b.y, a.y != b.y), a.x < b.x, a.x != b.x);
}

fn tileAt(index: u32) -> vec4u {
  return listedBits(tiles, index);
}

// For a draw with the indices of tile.ts.
fn groundVertex(tileIndex: u32, vertex: u32) -> Ground {
  let tile = tileAt(tileIndex);
  let within = vec2i(i32(vertex) % (TILE_SIDE + 1), i32(vertex) / (TILE_SIDE + 1));
  // In two quarters of the grid the diagonals run the other way, and a quarter turn makes the indices follow them.
  let isBeforeCentre = tile.xy < vec2u(1u << tile.z);
  let turned = select(within, vec2i(TILE_SIDE - within.y, within.x), isBeforeCentre.x != isBeforeCentre.y);
  return groundAt(tile, vec2i(tile.xy) + turned);
}

// The first cell of the square that holds one of all the tiles' triangles, and that triangle's tile.
fn squareOfTriangle(triangle: u32) -> vec3i {
  let square = i32(triangle >> 1u);
  let tileIndex = square / (TILE_SIDE * TILE_SIDE);
  let within = vec2i(square % TILE_SIDE, square / TILE_SIDE % TILE_SIDE);
  return vec3i(vec2i(tileAt(u32(tileIndex)).xy) + within, tileIndex);
}

// For a draw of single triangles, which can then tell their corners apart.
fn groundCorner(triangle: u32, corner: u32) -> Ground {
  let square = squareOfTriangle(triangle);
  let tile = tileAt(u32(square.z));
  return groundAt(tile, cornerOfSquare(square.xy, triangle & 1u, corner, 1 << tile.z));
}

fn groundAt(tile: vec4u, cell: vec2i) -> Ground {
  let level = tile.z;
  let first = vec2i(tile.xy);
  let own = atlasCell(cell - (first & vec2i(-PATCH_SIDE)), tile.w & 0xffffu);
  let inParent = cell - (first & vec2i(-2 * PATCH_SIDE));
  let step = stepToParents(cell, 1 << level);
  let ahead = atlasCell((inParent + step) >> vec2u(1u), tile.w >> 16u);
  let behind = atlasCell((inParent - step) >> vec2u(1u), tile.w >> 16u);
  let a = placeAt(ahead);
  let b = placeAt(behind);

  // Once it lies on its parents' edge it becomes one of them, since a vertex on an edge leaves pinholes.
  let slide = morphAt(cell, level);
  let hasArrived = slide >= 1.0;
  let end = select(behind, ahead, isBefore(a, b));
  let source = select(own, end, hasArrived);
  let morph = select(slide, 0.0, hasArrived);

  let place = placeAt(source);
  let toEdge = 0.5 * (fromFixed(a.xyz - place.xyz) + fromFixed(b.xyz - place.xyz));
  let up = normalize(fromFixed(place.xyz));
  let ownRise = heightAndLift(place.w);
  let rise = ownRise + morph * (0.5 * (heightAndLift(a.w) + heightAndLift(b.w)) - ownRise);
  let offset = fromEye(place.xyz, morph * toEdge + rise.y * up);

  let relief = mixRelief(reliefAt(source), mixRelief(reliefAt(ahead), reliefAt(behind), 0.5), morph);
  let slope = (relief.slope - up * dot(relief.slope, up)) * (FIXED_ONE / f32(place.w));
  let normal = normalize((up - slope) / viewpoint.stretch);
  let point = finestPoint(cell + select(-step, step, isBefore(a, b)) * i32(hasArrived), level);
  return Ground(clipAt(offset), offset, up, rise.x, normal, relief, f32(level) - slide, point, Blend(source, ahead, behind, morph));
}
