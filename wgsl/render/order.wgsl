// The order in which WebGL2 draws a chunk of points or lines. See `src/gpu/webgl2/sample-cap.ts`.

// A turn is split into two halves of this many bits, which limits the size of a chunk.
const TURN_BITS = 10u;

// Which of `count` items is drawn in a turn: `turn * steps.x % count`. `steps.y` is `(steps.x << TURN_BITS) % count`,
// which keeps the products within 32 bits.
fn itemInTurn(turn: u32, count: u32, steps: vec2u) -> u32 {
  return ((turn & ((1u << TURN_BITS) - 1u)) * steps.x + (turn >> TURN_BITS) * steps.y) % count;
}

// The depth that stands for the last turn. It is well clear of the far plane.
const LAST_TURN = 0.5;

fn depthOfTurn(turn: u32, count: u32) -> f32 {
  return LAST_TURN * f32(turn + 1u) / f32(count);
}
