// An earth's atlas of reliefs: the slope of its hills, with gullies cut into them. The gullies of each level run down
// the slopes that the levels before have left, so they branch as streams do. They are shading only.
import package::lib::hash::{childKey, inCube};
import package::lib::sphere::onCircle;
import package::scenes::planet::earth::climate::{Marks, packMarks};
import package::scenes::planet::lattice::{FINEST_LEVEL, vertexKey};
import package::scenes::planet::midpoint::vertexRandom;
import package::scenes::planet::patches::descent::{WHOLE, bumps, firstTriangle, keptCorners, nextTriangle};
import package::scenes::planet::patches::grid::siteOf;
import package::scenes::planet::patches::relief::{Relief, packRelief};

const REACH_SQUARED = 1.5;
// Gullies for each step of the lattice.
const GULLIES = 0.8;
const FIRST_GULLY_LEVEL = 3u;

struct Uplands {
  // The radius of the lowest land, and the height that counts as 1.
  base: f32,
  span: f32,
}

var<uniform> uplands: Uplands;

// What the corners of one level's triangle add up to at a point.
struct Sums {
  // Of the hills, on the lattice.
  slope: vec3f,
  rise: f32,
  mottle: f32,
  // Two smooth noises.
  noises: vec2f,
  // The cosine and sine of the place across a gully.
  phase: vec2f,
}

fn addCorner(sums: Sums, point: vec3i, corner: vec3i, isNew: f32, level: u32, across: vec3f) -> Sums {
  let perStep = f32(1 << level);
  let away = vec3f(point - corner) * (perStep / f32(WHOLE));
  let left = max(1.0 - dot(away, away) / REACH_SQUARED, 0.0);
  let share = left * left;
  let hill = vertexRandom(corner, FINEST_LEVEL, bumps.seed).xy * bumps.sizes[level].xy * isNew;
  let random = inCube(vertexKey(corner, FINEST_LEVEL, childKey(bumps.seed, level)));
  let turns = GULLIES * dot(away, across) + random.z;
  return Sums(
    sums.slope + away * (-4.0 / REACH_SQUARED * left * hill.x * perStep),
    sums.rise + share * hill.x,
    sums.mottle + share * hill.y,
    sums.noises + share * random.xy,
    sums.phase + share * onCircle(2.0 * fract(turns) - 1.0),
  );
}

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  let onLattice = vec3f(site.point) / f32(WHOLE);
  let up = normalize(onLattice);
  var descent = firstTriangle(site.point);
  var radius = 1.0;
  var mottle = 0.0;
  var hills = vec3f(0.0);
  // These forget the coarser levels, so that the land has as much of each from any height.
  var gullies = vec3f(0.0);
  var fall = vec3f(0.0);
  var hollow = 0.0;
  var cover = 0.0;
  var ranges = 0.0;

  for (var level = 1u; level <= site.level; level++) {
    let isNew = vec3f(!keptCorners(descent.weights));
    descent = nextTriangle(descent);
    let across = cross(up, fall) * inverseSqrt(dot(fall, fall) + 0.002);
    var sums = Sums();
    sums = addCorner(sums, site.point, descent.points.a.xyz, isNew.x, level, across);
    sums = addCorner(sums, site.point, descent.points.b.xyz, isNew.y, level, across);
    sums = addCorner(sums, site.point, descent.points.c.xyz, isNew.z, level, across);

    // The lattice is nearer to the centre than the ground is, so its slopes are steeper.
    let hill = (sums.slope - up * dot(sums.slope, up)) * length(onLattice);
    radius += sums.rise;
    mottle += sums.mottle;
    hills += hill;
    cover = 0.82 * cover + sums.noises.x;

    // The last levels have too few vertices to show a gully, or a sharp ridge.
    let finer = f32(site.level - level);
    if finer < 2.0 || level < FIRST_GULLY_LEVEL {
      fall += hill;
      continue;
    }
    let phase = sums.phase * inverseSqrt(dot(sums.phase, sums.phase) + 0.08);
    // Ridges are sharp, and floors round.
    let sharpness = 0.25 * exp2(2.0 - finer);
    let side = phase.y * inverseSqrt(1.0 - phase.x * 0.98 + sharpness);
    let gully = across * -side;
    gullies = 0.85 * gullies + gully;
    hollow = 0.75 * hollow - phase.x;
    fall = 0.7 * fall + hill + 0.16 * gully;
    ranges = 0.9 * ranges + sums.noises.y * saturate(0.5 * finer - 1.0);
  }

  let altitude = (radius - uplands.base) / uplands.span;
  let ruggedness = smoothstep(-0.45, 1.0, 1.5 * min(altitude, 0.6) + 0.42 * ranges);
  let depth = min(bumps.sizes[1].x, 0.16) * (0.18 + 1.9 * ruggedness);
  let marks = Marks(0.8 * hollow, 1.3 * cover, ruggedness, length(0.5 * hills + depth * gullies));
  return packRelief(Relief(hills + depth * gullies, mottle, packMarks(marks)));
}
