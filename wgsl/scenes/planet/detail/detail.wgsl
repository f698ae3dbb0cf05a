// Noise that is finer than the vertices, at any distance. It is pinned to the lattice, so it never slides. A pixel
// takes three octaves, and as the eye comes nearer the coarsest fades out while a finer one fades in.
import package::lib::frame::{frame, pixelAt};
import package::scenes::planet::detail::corners::BYTE_STEPS;
import package::scenes::planet::detail::ripples::RIPPLES_SIDE;
import package::scenes::planet::patches::ground::{Ground, detail};
import package::scenes::planet::viewpoint::toWorld;

// The wavelength of octave 0, in radii.
const LONGEST_RIPPLE = 0.21;
// An octave starts to show when its wavelength is this many pixels.
const SHORTEST_PIXELS = 2.1;

var rippleCorners: texture_2d<u32>;

struct Octaves {
  // Each is half as long as the number before.
  numbers: vec3f,
  weights: vec3f,
  // How far each has moved, in widths of the table.
  drift: vec3f,
}

// Each has a mean square of about 1.
struct Grain {
  // The slope of round bumps, and of sharp ridges, along the ground.
  bumps: vec3f,
  crags: vec3f,
  // The height of each.
  height: f32,
  crest: f32,
  // A noise of its own.
  tint: f32,
}

// All faces of the octahedron fold onto one. These are square axes in that face, in whole numbers.
fn onFace(point: vec3i) -> vec2i {
  let folded = abs(point.xz);
  return vec2i(7 * (folded.x - folded.y), 12 * (folded.x + folded.y));
}

// For each vertex. It is interpolated, and then given to `grainAt`.
fn grainPlace(ground: Ground) -> vec2f {
  return vec2f(onFace(ground.point) - onFace(vec3i(detail.nadir)));
}

// The width of a device pixel on ground that faces the eye.
fn devicePixelAt(offset: vec3f) -> f32 {
  return pixelAt(toWorld(offset)) / frame.pixelRatio;
}

// `facing` is the cosine between the ground's normal and the way to the eye. The three are about `spacing` octaves apart.
fn spacedOctaves(pixel: f32, facing: f32, spacing: f32) -> Octaves {
  let finest = log2(LONGEST_RIPPLE / SHORTEST_PIXELS * sqrt(max(facing, 0.01)) / pixel) / spacing;
  // An octave stays in one of the three places for as long as it shows.
  let ages = fract((finest - vec3f(0.0, 1.0, 2.0)) / 3.0);
  let numbers = floor(spacing * round(finest - 3.0 * ages) + 0.25);
  // Those that are far apart fade in sooner, or the ground would be blurred.
  let eased = ages * (spacing - (spacing - 1.0) * ages);
  let weights = 3.2 * eased * (1.0 - eased) * step(vec3f(0.0), numbers);
  return Octaves(clamp(numbers, vec3f(0.0), vec3f(24.0)), weights, vec3f(0.0));
}

fn octavesFor(pixel: f32, facing: f32) -> Octaves {
  return spacedOctaves(pixel, facing, 1.0);
}

fn topBytes(bits: vec4u) -> vec4f {
  return vec4f(bitcast<vec4i>(bits) >> vec4u(24u));
}

fn rippleAt(texel: vec2f) -> vec4f {
  let first = floor(texel);
  let within = texel - first;
  let bits = textureLoad(rippleCorners, vec2i(first) & vec2i(i32(RIPPLES_SIDE) - 1), 0);
  let near = mix(topBytes(bits), topBytes(bits << vec4u(8u)), within.x);
  let far = mix(topBytes(bits << vec4u(16u)), topBytes(bits << vec4u(24u)), within.x);
  return mix(near, far, within.y) * (1.0 / BYTE_STEPS);
}

// Along one axis, for each octave. The table is 2^32 wide at octave 0, so the shift drops only whole tables.
fn texelsAlong(anchor: vec3i, past: vec3f, numbers: vec3f) -> vec3f {
  return (vec3f(anchor << vec3u(numbers)) + past * exp2(numbers)) * (f32(RIPPLES_SIDE) * 0x1p-32f);
}

fn grainAt(place: vec2f, up: vec3f, octaves: Octaves) -> Grain {
  // Each octave is turned, which hides the table's repeats. These are five times the cosines and sines.
  const COSINES = vec3i(5, 4, 3);
  const SINES = vec3i(0, 3, -4);
  let cosines = vec3f(COSINES);
  let sines = vec3f(SINES);
  let anchor = onFace(vec3i(detail.nadir));
  let x = texelsAlong(anchor.x * COSINES + anchor.y * SINES, place.x * cosines + place.y * sines, octaves.numbers);
  let y = texelsAlong(anchor.y * COSINES - anchor.x * SINES, place.y * cosines - place.x * sines, octaves.numbers);
  let moved = x + octaves.drift * f32(RIPPLES_SIDE);
  let ripples = transpose(mat3x4f(
    rippleAt(vec2f(moved.x, y.x)),
    rippleAt(vec2f(moved.y, y.y)),
    rippleAt(vec2f(moved.z, y.z)),
  ));

  let weights = octaves.weights;
  let slopesX = (ripples[1] * cosines - ripples[2] * sines) * 0.2;
  let slopesY = (ripples[1] * sines + ripples[2] * cosines) * 0.2;
  // Folding a bump at half height makes a ridge.
  let folds = weights * clamp(-2.5 * ripples[0], vec3f(-1.0), vec3f(1.0));
  let mirror = select(vec3f(-1.0), vec3f(1.0), up >= vec3f(0.0));
  let faceX = mirror * vec3f(0.707, 0.0, -0.707);
  let faceY = mirror * vec3f(0.408, -0.816, 0.408);
  let axes = mat2x3f(faceX - up * dot(faceX, up), faceY - up * dot(faceY, up));
  return Grain(
    axes * vec2f(dot(slopesX, weights), dot(slopesY, weights)),
    axes * vec2f(dot(slopesX, folds), dot(slopesY, folds)),
    dot(ripples[0], weights),
    dot(1.33 - 1.66 * abs(ripples[0]), weights),
    dot(ripples[3], weights),
  );
}
