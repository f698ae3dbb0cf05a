// An earth's atlas of reliefs: the slope of its hills, with gullies cut into them. The gullies of each level run down
// the slopes that the levels before have left, so they branch as streams do. They are shading only.
import package::lib::hash::{childKey, inCube};
import package::scenes::planet::earth::climate::{Marks, TREE_LEVEL, packMarks};
import package::scenes::planet::lattice::{FINEST_LEVEL, vertexKey};
import package::scenes::planet::midpoint::vertexRandom;
import package::scenes::planet::patches::descent::{WHOLE, bumps, firstTriangle, keptCorners, nextTriangle};
import package::scenes::planet::patches::grid::siteOf;
import package::scenes::planet::patches::hill::roundHill;
import package::scenes::planet::patches::relief::{Relief, packRelief};
import package::scenes::wave::wave;

// Gullies for each step of the lattice.
const GULLIES = 0.75;
const FIRST_GULLY_LEVEL = 2u;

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
  let hill = roundHill(point, corner, level);
  let sizes = vertexRandom(corner, FINEST_LEVEL, bumps.seed).xy * bumps.sizes[level].xy * isNew;
  let random = inCube(vertexKey(corner, FINEST_LEVEL, childKey(bumps.seed, level)));
  let turns = GULLIES * dot(hill.away, across) + random.z;
  return Sums(
    sums.slope + hill.slope * sizes.x,
    sums.rise + hill.height * sizes.x,
    sums.mottle + hill.height * sizes.y,
    sums.noises + hill.height * random.xy,
    sums.phase + hill.height * wave(turns),
  );
}

// How much a level's gullies show, by how many levels are drawn after it. The last two have too few vertices for one.
// The coarse ones fade, so that the land is as rugged from any height.
fn prominence(finer: f32) -> f32 {
  return smoothstep(0.0, 3.0, finer) * step(2.0, finer) * (1.0 - smoothstep(3.5, 10.0, finer));
}

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  let onLattice = vec3f(site.point) / f32(WHOLE);
  let up = normalize(onLattice);
  // Trees stand where the marks tell them to, so those stay as they are from the trees' level on.
  let lastMarked = min(site.level, TREE_LEVEL);
  var descent = firstTriangle(site.point);
  var radius = 1.0;
  var mottle = 0.0;
  var hills = vec3f(0.0);
  var gullies = vec3f(0.0);
  var marks = Marks();
  var ranges = 0.0;
  var tilt = vec3f(0.0);
  // The slope that water follows, and how free the ground is to be cut. Crests and stream beds are kept whole.
  var fall = vec3f(0.0);
  var freedom = 1.0;

  for (var level = 1u; level <= site.level; level++) {
    let isNew = vec3f(!keptCorners(descent.weights));
    descent = nextTriangle(descent);
    let across = cross(up, fall) * inverseSqrt(dot(fall, fall) + 1e-3);
    var sums = Sums();
    sums = addCorner(sums, site.point, descent.points.a.xyz, isNew.x, level, across);
    sums = addCorner(sums, site.point, descent.points.b.xyz, isNew.y, level, across);
    sums = addCorner(sums, site.point, descent.points.c.xyz, isNew.z, level, across);

    // The lattice is nearer to the centre than the ground is, so its slopes are steeper.
    let hill = (sums.slope - up * dot(sums.slope, up)) * length(onLattice);
    // The smallest hills would drown the gullies.
    hills += hill * mix(0.7, 1.0, smoothstep(2.0, 6.0, f32(site.level - level)));
    mottle += sums.mottle;
    if level > lastMarked {
      continue;
    }

    let finer = f32(lastMarked - level);
    let phase = sums.phase * inverseSqrt(dot(sums.phase, sums.phase) + 0.05) * f32(level >= FIRST_GULLY_LEVEL);
    let shown = prominence(finer) * freedom;
    // A gully's sides are straight, but for a rounding that is about one vertex wide.
    gullies -= across * (shown * phase.y * inverseSqrt(phase.y * phase.y + 0.01 + 2.0 * exp2(-2.0 * finer)));
    marks.hollow -= shown * phase.x;
    marks.cover = 0.82 * marks.cover + 1.3 * sums.noises.x;
    ranges = 0.9 * ranges + sums.noises.y * smoothstep(2.0, 5.0, finer);
    tilt = 0.9 * tilt + hill;
    radius += sums.rise;
    fall = 0.9 * fall + 0.6 * hill - across * (0.25 * freedom * phase.y * inverseSqrt(phase.y * phase.y + 0.1));
    freedom = select(1.0, 0.45 + 0.55 * saturate(1.6 * abs(phase.y)) * sqrt(freedom), level >= FIRST_GULLY_LEVEL);
  }

  let altitude = (radius - uplands.base) / uplands.span;
  marks.ruggedness = smoothstep(-0.5, 1.0, 1.5 * min(altitude, 0.6) + 0.65 * ranges);
  let cut = gullies * min(bumps.sizes[1].x, 0.14) * (0.4 + 3.0 * marks.ruggedness);
  marks.steepness = length(0.6 * tilt + 0.7 * cut);
  return packRelief(Relief(hills + cut, mottle, packMarks(marks)));
}
