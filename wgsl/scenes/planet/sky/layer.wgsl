// Draws the clouds on a ball, from above or below. They have no depth, and are shaded as if they had.
import package::lib::table::recordAt;
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::sky::clouds::{
  BLOCK_RATIO, BLOCKS, BLOCK_SIDE, Weather, billowAt, drifted, inBlocks, layerRadius, roomOver, weatherAt,
};
import package::scenes::planet::sky::light::{expose, hazeTo, skylightAt, sunlightAt};
import package::scenes::planet::terrain::{terrain, vertices};
import package::scenes::planet::viewpoint::{clipAt, viewpoint};

// The ball is this level of the ground's own mesh, so each vertex knows the ground beneath it.
const LEVEL = 6u;
const SIZES = 3u;
// What each size of billow adds, as a share of the one before.
const FADE = 0.45;
// Clouds dissolve within this distance of the eye.
const CLEARING = 0.016;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  // Both as they reach the eye.
  @location(1) sunlight: vec3f,
  @location(2) skylight: vec3f,
  @location(3) haze: vec3f,
  @location(4) room: f32,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let ground = recordAt(vertices, cellOfCorner(triangle, corner, LEVEL) << vec2u(terrain.level - LEVEL)).xyz;
  let offset = normalize(ground) * layerRadius() - viewpoint.eye;
  let haze = hazeTo(offset);
  let room = roomOver(mix(viewpoint.datum, length(ground), viewpoint.relief));
  return Varyings(
    clipAt(offset), offset, sunlightAt(offset) * haze.through, skylightAt(offset) * haze.through, haze.added, room,
  );
}

struct Heap {
  thickness: f32,
  // How much thinner it gets toward the light.
  facing: f32,
  // The thickness that billows too small to be seen would add or take.
  blur: f32,
}

// `pixel` is a pixel's width on the layer.
fn heapAt(up: vec3f, here: Weather, toLight: vec3f, pixel: f32) -> Heap {
  // Turning each size hides the block's axes.
  const TURN = mat3x3f(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (1.0 / 3.0);
  var heap = Heap(here.thickness, 0.0, 0.0);
  var place = inBlocks(up, here);
  var step = toLight * (2.2 / f32(BLOCK_SIDE));
  var cells = pixel * BLOCKS * f32(BLOCK_SIDE);
  var strength = here.roughness;
  var lighting = 1.0;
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
  heap.blur = 0.1 + 0.4 * smoothstep(0.0, 0.004, pixel);
  return heap;
}

fn fragment(in: Varyings) -> vec4f {
  let up = normalize(viewpoint.eye + in.offset);
  let distance = length(in.offset);
  let toEye = -in.offset / distance;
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
  let solid = smoothstep(0.0, heap.blur + 0.1, thickness);
  let veil = 0.55 * here.veil;
  let opacity = mix(veil, 1.0, solid);

  let core = smoothstep(0.03, 0.75, thickness);
  let top = (0.25 + 0.6 * max(sunHeight, 0.0)) * (0.8 + 0.25 * core) + 0.42 * heap.facing * solid;
  // A low sun reaches under them, and thin edges shine toward it.
  let lining = 0.05 / (1.07 + dot(toEye, viewpoint.toSun));
  let base = mix(0.66 + lining, 0.17, core) + 0.4 * heap.facing * solid;
  let light = in.sunlight * max(mix(top, base, below), 0.03) + in.skylight * mix(0.6, 0.75, below);

  // Seen edge on, or from within, a sheet would show that it is one.
  let fade = smoothstep(0.02, 0.25, abs(eyeHeight)) * smoothstep(0.1 * CLEARING, CLEARING, distance) * saturate(3.0 * in.room);
  return vec4f(expose(light + in.haze), 1.0) * opacity * fade;
}
