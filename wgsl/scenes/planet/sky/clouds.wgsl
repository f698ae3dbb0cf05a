// How thick the clouds are: a map of the weather, roughened by a block of billows that repeats at several sizes.
import package::scenes::planet::viewpoint::viewpoint;

struct Clouds {
  // The cosine and sine of how far the weather has drifted round the axis.
  drift: vec2f,
  // Of their layer over the datum, where heights show in full.
  height: f32,
  // There is cloud where the weather is above this.
  threshold: f32,
  // How far the billows have moved through the weather, in blocks.
  churn: f32,
  // The share of sunlight that the thickest stop.
  shade: f32,
  // A factor for the billows, which from afar would hide the weather's own shapes.
  roughness: f32,
}

var<uniform> clouds: Clouds;
// A record of each has all the corners of its cell, so one load is enough to blend them.
var weather: texture_2d<u32>;
var billows: texture_2d<u32>;

// In cells.
const MAP_SIDE = 512u;
const BLOCK_SIDE = 48u;
// The biggest blocks in a radius, and how many times smaller the next are.
const BLOCKS = 5.0;
const BLOCK_RATIO = 5.3;
// From afar the layer sinks with the mountains, but never onto the sea.
const LEAST_RELIEF = 0.25;
// Clouds part round ground that comes this near, as a share of their height.
const PARTING = 0.25;

struct Weather {
  // Over the threshold.
  thickness: f32,
  // How much the billows add to that.
  roughness: f32,
  // The opacity of thin, streaked cloud.
  veil: f32,
}

fn layerRadius() -> f32 {
  return viewpoint.datum + clouds.height * max(viewpoint.relief, LEAST_RELIEF);
}

// From 0 where ground of this radius reaches the layer, to 1 where it is well below.
fn roomOver(shownRadius: f32) -> f32 {
  let layer = layerRadius();
  return smoothstep(0.0, PARTING, (layer - shownRadius) / (layer - viewpoint.datum));
}

// From the body's axes to the weather's.
fn drifted(direction: vec3f) -> vec3f {
  let turn = clouds.drift;
  return vec3f(turn.x * direction.x - turn.y * direction.z, direction.y, turn.y * direction.x + turn.x * direction.z);
}

fn bilinearWeights(within: vec2f) -> vec4f {
  let before = 1.0 - within;
  return vec4f(before.x, within.x, before.x, within.x) * vec4f(before.yy, within.yy);
}

// The map is an octahedron, unfolded as in lattice.wgsl.
fn weatherAt(up: vec3f) -> Weather {
  let point = up / (abs(up.x) + abs(up.y) + abs(up.z));
  let flat = point.xz - select(vec2f(-1.0), vec2f(1.0), point.xz >= vec2f(0.0)) * min(point.y, 0.0);
  let at = (0.5 + 0.5 * flat) * f32(MAP_SIDE);
  let cell = clamp(floor(at), vec2f(0.0), vec2f(f32(MAP_SIDE - 1u)));
  let corners = textureLoad(weather, vec2i(cell), 0);
  let weights = bilinearWeights(at - cell);
  return Weather(
    dot(weights, vec4f(vec4i(corners >> vec4u(16u)))) * (4.0 / 65535.0) - 2.0 - clouds.threshold,
    dot(weights, vec4f(vec4i((corners >> vec4u(8u)) & vec4u(255u)))) * (clouds.roughness / 255.0),
    dot(weights, vec4f(vec4i(corners & vec4u(255u)))) / 255.0,
  );
}

// Within ±1, for a place in blocks.
fn billowAt(place: vec3f) -> f32 {
  let at = fract(place + clouds.churn) * f32(BLOCK_SIDE);
  let cell = min(vec3i(at), vec3i(i32(BLOCK_SIDE) - 1));
  let within = at - vec3f(cell);
  let corners = textureLoad(billows, vec2i(cell.x + i32(BLOCK_SIDE) * cell.y, cell.z), 0);
  let face = mix(vec4f(vec4i(corners & vec4u(0xffffu))), vec4f(vec4i(corners >> vec4u(16u))), within.z);
  return dot(bilinearWeights(within.xy), face) * (2.0 / 65535.0) - 1.0;
}

// A place among the biggest billows. The weather shifts them, which hides that they repeat.
fn inBlocks(up: vec3f, here: Weather) -> vec3f {
  return up * BLOCKS + 0.25 * here.roughness / clouds.roughness;
}

// The share of sunlight that reaches a place beneath the layer.
fn sunThroughClouds(place: vec3f) -> f32 {
  let layer = layerRadius();
  let radius = length(place);
  let along = dot(place, viewpoint.toSun);
  let distance = sqrt(max(along * along + layer * layer - radius * radius, 0.0)) - along;
  let up = drifted(place + distance * viewpoint.toSun) / layer;
  let here = weatherAt(up);
  let thickness = here.thickness + here.roughness * billowAt(inBlocks(up, here));
  return 1.0 - clouds.shade * smoothstep(-0.05, 0.45, thickness) * roomOver(radius);
}
