// What covers the land.
import package::scenes::planet::detail::detail::{Grain, Octaves};
import package::scenes::planet::earth::climate::{
  Climate, Marks, SAND, SNOW, forestColour, openColour, rockColour, woodedness
};

// Trees can be told apart where a pixel is narrower than this, in radii.
const TREE_PIXEL = 1e-6;

// The share of each. They lie over open ground in this order.
struct Cover {
  forest: f32,
  sand: f32,
  rock: f32,
  snow: f32,
}

struct Land {
  colour: vec3f,
  // What the grain adds to the slope.
  slope: vec3f,
}

// From afar it is drawn higher, or it would be lost.
fn beachHeight(marks: Marks, distance: f32) -> f32 {
  return 1.1e-4 * sqrt(max(distance, 3e-4)) * exp2(0.6 * marks.cover - 1.2 * marks.ruggedness);
}

// Water gathers in the gullies.
fn dampness(marks: Marks) -> f32 {
  return marks.hollow * (0.25 + 0.95 * marks.ruggedness);
}

// `shore` is the height over the sea, in heights of a beach.
fn coverAt(climate: Climate, marks: Marks, grain: Grain, shore: f32, pixel: f32) -> Cover {
  let damp = dampness(marks);
  // Cold and dry ground has little soil.
  let harshness = 1.0 - smoothstep(0.0, 0.45, min(climate.warmth, 0.15 + max(climate.rain, 0.0)));
  // Where a pixel holds many woods and clearings, their edges are soft.
  let blur = 1.0 + 3.5 * smoothstep(1e-5, 1e-3, pixel);
  // Close by, the grain must not stray far from where the trees stand.
  let fraying = mix(0.006, 0.022, saturate(pixel / TREE_PIXEL)) * grain.tint;
  let trees = woodedness(climate) + 0.045 * marks.cover + 0.09 * damp + fraying;
  let bareness = marks.steepness - 0.1 * damp + 0.05 * grain.crest + 0.2 * harshness + 0.12 * (1.0 - smoothstep(0.0, 2.0, shore));
  // Snow lies on the ridges, which are higher, and slides off what is steep.
  let frost = min(-climate.warmth, 0.16) - 0.06 * damp + 0.012 * marks.cover + 0.02 * grain.crest - 0.3 * (marks.steepness - 0.3);
  return Cover(
    smoothstep(-0.03, 0.03, trees / blur) * smoothstep(1.1, 1.7, shore),
    1.0 - smoothstep(0.75, 1.15, shore + 0.1 * grain.tint),
    smoothstep(-0.04, 0.04, (bareness - 0.56) / sqrt(blur)),
    smoothstep(-0.015, 0.015, frost / sqrt(blur)),
  );
}

// Level bands in the rock, within about ±1, of a few pixels and more.
fn strata(height: f32, octaves: Octaves) -> f32 {
  return dot(4.0 * abs(fract(height * 7.0 * exp2(octaves.numbers)) - 0.5) - 1.0, octaves.weights);
}

fn mixLand(under: Land, over: Land, share: f32) -> Land {
  return Land(mix(under.colour, over.colour, share), mix(under.slope, over.slope, share));
}

fn landAt(climate: Climate, marks: Marks, grain: Grain, layers: f32, shore: f32, pixel: f32) -> Land {
  let cover = coverAt(climate, marks, grain, shore, pixel);
  let damp = dampness(marks);
  let local = Climate(climate.warmth + 0.05 * damp, min(climate.rain, 0.62) + 0.07 * damp + 0.04 * marks.cover + 0.025 * grain.tint);
  // Tufts and stones show close by.
  let closeness = saturate(1.0 - pixel / TREE_PIXEL);
  let unevenness = 0.02 + 0.1 * max(marks.ruggedness, closeness);
  let open = Land(openColour(local) * (1.0 + 0.06 * (grain.height + closeness * grain.crest)), unevenness * grain.crags);

  let leafiness = 1.0 - 0.6 * smoothstep(TREE_PIXEL, 30.0 * TREE_PIXEL, pixel);
  let canopy = forestColour(climate) * max(1.0 + 0.3 * leafiness * grain.height - 0.1 * marks.cover, 0.2);
  let forest = Land(canopy, open.slope + 0.2 * leafiness * grain.bumps);

  let wetness = 1.0 - smoothstep(0.1, 0.3, shore);
  let sand = Land(SAND * (1.0 + 0.03 * grain.tint - 0.4 * wetness), 0.02 * grain.bumps);
  let streaks = vec3f(0.14, 0.17, 0.19) * layers * clamp(1.3 - 1.6 * climate.rain, 0.4, 1.0) + 0.08 * (grain.crest + grain.tint + marks.cover);
  let rock = Land(rockColour(climate) * (1.0 + streaks) * (1.0 - 0.5 * wetness), 0.25 * grain.crags);
  let snow = Land(SNOW, 0.7 * open.slope);
  return mixLand(mixLand(mixLand(mixLand(open, forest, cover.forest), sand, cover.sand), rock, cover.rock), snow, cover.snow);
}
