// Adds blended floats to integer totals, where there are no atomics.

struct Fold {
  unit: f32,
  hasTotals: u32,
}

var<uniform> fold: Fold;
var blended: texture_2d<f32>;
var totals: texture_2d<u32>;

fn record(cell: vec2u) -> vec4u {
  // A half float can overflow to infinity.
  let added = min(textureLoad(blended, cell, 0) * fold.unit, vec4f(0x1p24f));
  return textureLoad(totals, cell, 0) * fold.hasTotals + vec4u(round(added));
}
