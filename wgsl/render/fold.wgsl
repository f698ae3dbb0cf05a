// Adds blended floats to integer totals, where there are no atomics. With CAPPED a pixel that filled up holds
// only a sample of what fell on it.
import package::render::order::LAST_TURN;

struct Fold {
  unit: f32,
  hasTotals: u32,
  // The height of each colour's plane, or 0 if the colours are channels.
  planeRows: u32,
  // A sum this large may have rounded, and leaves `INEXACT` as its total.
  exactBelow: f32,
}

var<uniform> fold: Fold;
var blended: texture_2d<f32>;
var totals: texture_2d<u32>;

// What a 32-bit counter may reach, with some room to spare.
const MOST_COUNT = 4.2e9;
const INEXACT = 4294967295u;

// The depth of the turn in which each pixel filled up, or 0.
@if(CAPPED)
var filledAt: texture_2d<f32>;

fn sumsAt(cell: vec2u) -> vec4f {
  @if(CAPPED) let depth = textureLoad(filledAt, cell, 0).r;
  @if(CAPPED) return textureLoad(blended, cell, 0) * (LAST_TURN / select(LAST_TURN, depth, depth > 0.0));
  @if(!CAPPED) return textureLoad(blended, cell, 0);
}

fn record(cell: vec2u) -> vec4u {
  var sums = sumsAt(cell);
  if fold.planeRows > 0u {
    let next = vec2u(0u, fold.planeRows);
    sums = vec4f(sums.r, sumsAt(cell + next).r, sumsAt(cell + 2u * next).r, 0.0);
  }
  let hasRounded = max(max(sums.r, sums.g), sums.b) >= fold.exactBelow;
  let added = select(vec4u(round(min(sums * fold.unit, vec4f(MOST_COUNT)))), vec4u(INEXACT), hasRounded);
  if fold.hasTotals == 0u {
    return added;
  }
  // It stops at `INEXACT`, and does not wrap.
  let before = textureLoad(totals, cell, 0);
  return before + min(added, ~before);
}
