// Adds blended floats to integer totals, where there are no atomics.

// A float32 counts exactly up to here.
const EXACT_SUM = 16777216.0;

struct Fold {
  unit: f32,
  hasTotals: u32,
  // The height of each colour's plane, or 0 if the colours are channels.
  planeRows: u32,
}

var<uniform> fold: Fold;
var blended: texture_2d<f32>;
var totals: texture_2d<u32>;

fn record(cell: vec2u) -> vec4u {
  var sums = textureLoad(blended, cell, 0).rgb;
  if fold.planeRows > 0u {
    let next = vec2u(0u, fold.planeRows);
    sums = vec3f(sums.r, textureLoad(blended, cell + next, 0).r, textureLoad(blended, cell + 2u * next, 0).r);
  }
  // A half float can overflow to infinity.
  let added = vec3u(round(min(sums * fold.unit, vec3f(EXACT_SUM))));
  if fold.hasTotals == 0u {
    return vec4u(added, 0u);
  }
  return textureLoad(totals, cell, 0) + vec4u(added, 0u);
}
