// Adds blended floats to integer totals, where there are no atomics.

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
  var sums = textureLoad(blended, cell, 0);
  if fold.planeRows > 0u {
    let next = vec2u(0u, fold.planeRows);
    sums = vec4f(sums.r, textureLoad(blended, cell + next, 0).r, textureLoad(blended, cell + 2u * next, 0).r, 0.0);
  }
  // A half float can overflow to infinity.
  let added = vec4u(round(min(sums * fold.unit, vec4f(4.2e9))));
  if fold.hasTotals == 0u {
    return added;
  }
  return textureLoad(totals, cell, 0) + added;
}
