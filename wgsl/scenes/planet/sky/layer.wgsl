// Draws the clouds on a ball, from above or below. They have no depth, and are shaded as if they had.
import package::lib::frame::frame;
import package::lib::table::recordAt;
import package::scenes::planet::patches::ground::TILE_SIDE;
import package::scenes::planet::sky::air::{sunHeightInAir, sunlight};
import package::scenes::planet::sky::clouds::{
  BLOCK_RATIO, BLOCKS, BLOCK_SIDE, Weather, billowAt, clouds, drifted, inBlocks, layerRadius, roomOver, weatherAt,
};
import package::scenes::planet::sky::light::{expose, hazeTo, skylightAt};
import package::scenes::planet::terrain::{terrain, vertices};
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

// The ball is this level of the ground's own mesh, so each vertex knows the ground beneath it.
const LEVEL = 6u;
const SIZES = 3u;
// What each size of billow adds, as a share of the one before.
const FADE = 0.45;
// Clouds dissolve within this distance of the camera's near plane.
const CLEARING = 0.016;
// They are lit as at this height in the air, and keep the sun this much longer than the air does.
const LIT_HEIGHT = 0.6;
const AFTERGLOW = 0.03;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  // Both as they reach the eye.
  @location(1) sunlight: vec3f,
  @location(2) skylight: vec3f,
  @location(3) haze: vec3f,
  @location(4) room: f32,
  @location(5) pastNearPlane: f32,
}

// An item is a tile, as the ground's are. Each quarter of the grid mirrors the first, so that the diagonals run
// round the poles.
fn cellOf(tile: u32, number: u32) -> vec2i {
  const TILES = (1u << LEVEL) / TILE_SIDE;
  let first = vec2u(tile >> 2u, (tile >> 2u) / TILES) % TILES * TILE_SIDE;
  let inQuarter = vec2i(first + vec2u(number % (TILE_SIDE + 1u), number / (TILE_SIDE + 1u)));
  let mirror = vec2i(vec2u(tile, tile >> 1u) & vec2u(1u)) * 2 - 1;
  return i32(1u << LEVEL) + mirror * inQuarter;
}

fn vertex(tile: u32, number: u32) -> Varyings {
  let ground = recordAt(vertices, cellOf(tile, number) << vec2u(terrain.level - LEVEL)).xyz;
  let up = normalize(ground);
  let offset = up * layerRadius() - viewpoint.eye;
  let clip = clipAt(offset);
  let sun = sunlight(LIT_HEIGHT, sunHeightInAir(up) + AFTERGLOW);
  let haze = hazeTo(offset);
  let room = roomOver(mix(viewpoint.datum, length(ground), viewpoint.relief));
  let pastNearPlane = clip.z / length(transpose(frame.viewProjection)[2].xyz);
  return Varyings(clip, offset, sun * haze.through, skylightAt(offset) * haze.through, haze.added, room, pastNearPlane);
}

struct Heap {
  thickness: f32,
  // How much thinner it gets toward the light.
  facing: f32,
}

// `pixel` is a pixel's width on the layer.
fn heapAt(up: vec3f, here: Weather, toLight: vec3f, pixel: f32) -> Heap {
  // Turning each size hides the block's axes.
  const TURN = mat3x3f(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (1.0 / 3.0);
  var heap = Heap(here.thickness, 0.0);
  var place = inBlocks(up, here);
  var step = toLight * (2.2 / f32(BLOCK_SIDE));
  var cells = pixel * BLOCKS * f32(BLOCK_SIDE);
  var strength = here.roughness;
  var lighting = clouds.roughness;
  for (var size = 0u; size < SIZES && cells < 6.0 && heap.thickness > -1.3 * strength; size++) {
    let shown = 1.0 - smoothstep(2.0, 6.0, cells);
    let billow = billowAt(place);
    heap.thickness += shown * strength * billow;
    heap.facing += shown * lighting * (billow - billowAt(place + step));
    place = TURN * place * BLOCK_RATIO;
    step = TURN * step;
    cells *= BLOCK_RATIO;
    strength *= FADE;
    lighting *= 0.55;
  }
  return heap;
}

fn fragment(in: Varyings) -> vec4f {
  let up = normalize(viewpoint.eye + in.offset);
  let toEye = normalize(-in.offset);
  let pixel = max(length(dpdx(in.offset)), length(dpdy(in.offset)));
  let sunHeight = dot(up, viewpoint.toSun);
  let eyeHeight = dot(up, toEye);
  let below = 1.0 - smoothstep(-0.1, 0.1, eyeHeight);

  // From below, a heap's near side shows its bright wall, and its far side the dark base.
  let toLight = viewpoint.toSun - sunHeight * up + 0.8 * below * (toEye - eyeHeight * up);
  let inWeather = drifted(up);
  let here = weatherAt(inWeather);
  let heap = heapAt(inWeather, here, drifted(toLight), pixel);
  let thickness = heap.thickness - 0.9 * (1.0 - in.room);
  // Billows too small to be seen blur the edges.
  let blur = smoothstep(0.0, 0.003, pixel);
  let solid = smoothstep(-0.04 * blur, 0.26 + 0.16 * blur, thickness);
  let veil = 0.55 * here.veil;
  let opacity = mix(veil, 1.0, solid);

  let core = smoothstep(0.08, 0.62, thickness);
  let top = (0.25 + 0.55 * max(sunHeight, 0.0)) * (0.8 + 0.25 * core) + 0.42 * heap.facing * solid;
  // A low sun reaches under them, and thin edges shine toward it.
  let lining = 0.05 / (1.07 + dot(toEye, viewpoint.toSun));
  let base = (mix(0.6 + lining, 0.16, core) + 0.34 * heap.facing * solid) * (0.6 + 0.4 * saturate(3.0 * sunHeight));
  let light = in.sunlight * max(mix(top, base, below), 0.03) + in.skylight * mix(0.6, 0.75, below);

  // Seen edge on, or from within, a sheet would show that it is one.
  // From afar it also ends at the ground's outline.
  let sunk = viewpoint.datum / layerRadius();
  let edgeOn = mix(0.03, 0.85 * sqrt(1.0 - sunk * sunk), saturate(viewpoint.altitude));
  let fade = smoothstep(0.0, 0.29, abs(eyeHeight) - edgeOn) * smoothstep(0.0, CLEARING, in.pastNearPlane);
  return vec4f(expose(light + in.haze), 1.0) * opacity * fade * saturate(3.0 * in.room);
}
