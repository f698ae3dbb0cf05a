const MOST_SHAPES = 64;
const TOUCHES = 4;

struct Shapes {
  // For each: its first row in the table, how many rows it has, its cells' reach, and the scale for `sweep`.
  list: array<vec4f, MOST_SHAPES>,
  // x, y and strength.
  touches: array<vec4f, TOUCHES>,
  length: u32,
  // Below 0, the clock decides.
  morph: f32,
  // Where the frame is in the loop, in steps. A step is one hold and the flight after it.
  step: f32,
  stepsPerSecond: f32,
  holdShare: f32,
  // How often the ripple at rest repeats in a step.
  ripplesPerStep: f32,
  swirl: f32,
  wander: f32,
  keepsColours: u32,
  // The least that a marker's three channels add up to.
  darkestLight: f32,
}

var<uniform> shapes: Shapes;
