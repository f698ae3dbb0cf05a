// The order in which WebGL2 draws a chunk of at most 2^20 points or lines. See `src/gpu/webgl2/sample-cap.ts`.

// Which of `count` items is drawn in a turn: `turn * steps.x % count`. `steps.y` is `1024 * steps.x % count`,
// which keeps the products within 32 bits.
fn itemInTurn(turn: u32, count: u32, steps: vec2u) -> u32 {
  return ((turn & 1023u) * steps.x + (turn >> 10u) * steps.y) % count;
}

// The depth that stands for the last turn. It is well clear of the far plane.
const LAST_TURN = 0.5;

fn depthOfTurn(turn: u32, count: u32) -> f32 {
  return LAST_TURN * f32(turn + 1u) / f32(count);
}
