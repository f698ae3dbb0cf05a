// The atlas of horizons: the sine of each vertex's, toward the sun. It is the highest of its own band and
// those that coarser levels have at its place.
import package::lib::table::listedBits;
import package::scenes::planet::patches::grid::{PATCH_SIDE, atlasCell, patches};
import package::scenes::planet::shadows::band::{COARSEST_BAND, unpackBand};
import package::scenes::planet::shadows::directory::rowOf;
import package::scenes::planet::shadows::sunlight::{highestHorizon, isSunLow, shownRise, sunOver};

var places: texture_2d<u32>;
var bands: texture_2d<u32>;

// The way to a coarser vertex's caster, if that vertex were at `radius`.
fn casterFrom(within: vec2i, row: u32, radius: i32) -> vec2f {
  let band = unpackBand(textureLoad(bands, atlasCell(within, row), 0));
  return band.caster + vec2f(0.0, shownRise(band.radius, radius));
}

// The slope of the band that is `above` levels coarser, at a cell of the patch that begins at `first`.
fn inheritedSlope(cell: vec2i, first: vec2i, level: u32, above: u32, radius: i32) -> f32 {
  let shift = vec2u(above);
  let ancestor = (first >> shift) & vec2i(-PATCH_SIDE);
  let row = rowOf(vec2i(vec2u(ancestor) / u32(PATCH_SIDE)), level - above);
  let square = min(cell >> shift, ancestor + PATCH_SIDE - 1);
  let within = vec2f(cell - (square << shift)) / f32(1 << above);

  // Mirrored, if need be, so that the square is cut from (0, 0) to (1, 1).
  let n = 1 << (level - above);
  let isMirrored = (square.x < n) == (square.y < n);
  let at = vec2f(select(within.x, 1.0 - within.x, isMirrored), within.y);
  let low = square - ancestor + vec2i(i32(isMirrored), 0);
  let diagonal = vec2i(select(1, -1, isMirrored), 1);
  let side = select(vec2i(0, 1), vec2i(diagonal.x, 0), at.x > at.y);
  let caster = (1.0 - max(at.x, at.y)) * casterFrom(low, row, radius)
    + abs(at.x - at.y) * casterFrom(low + side, row, radius)
    + min(at.x, at.y) * casterFrom(low + diagonal, row, radius);
  return caster.y / caster.x;
}

fn record(cell: vec2u) -> vec4f {
  let entry = listedBits(patches, cell.y);
  let first = vec2i(entry.xy);
  let across = u32(PATCH_SIDE + 1);
  let onGrid = first + vec2i(vec2u(cell.x % across, cell.x / across));
  let place = bitcast<vec4i>(textureLoad(places, cell, 0));
  let sun = sunOver(normalize(vec3f(place.xyz)));

  var slope = unpackBand(textureLoad(bands, cell, 0)).slope;
  let coarsest = select(entry.z, COARSEST_BAND, isSunLow(sun, place.w));
  for (var above = 1u; coarsest + above <= entry.z; above++) {
    slope = max(slope, inheritedSlope(onGrid, first, entry.z, above, place.w));
  }
  return vec4f(min(normalize(vec2f(1.0, slope)).y, highestHorizon(sun)), 0.0, 0.0, 0.0);
}
