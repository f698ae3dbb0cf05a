// Draws an earth's land and sea.
import package::scenes::planet::detail::detail::{Grain, grainAt, grainPlace, devicePixelAt, spacedOctaves};
import package::scenes::planet::earth::climate::{Climate, SNOW, climateAt, unpackMarks};
import package::scenes::planet::earth::land::{beachHeight, landAt, strata};
import package::scenes::planet::earth::sea::{
  clearDepth, fresnel, frostOf, glint, opennessAt, packIce, roughnessAt, surf, waterColour, waveDrift, waveSlope
};
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skyToward, skylightAt, sunlightAt};
import package::scenes::planet::style::style;
import package::scenes::planet::viewpoint::viewpoint;

// Waves that face the eye fill most of the picture, and mirror a higher sky than still water would.
const WAVE_LEAN = 0.15;
// How far the grain moves the coast, in pixels of height.
const COAST_GRAIN = 0.12;
// The grain's octaves are this far apart, so that they reach up to the smallest gullies.
const GRAIN_SPACING = 1.5;

// Without `centroid`, values would run on past the edge of a sliver, and speckle the horizon with land and ice.
struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  @location(2) @interpolate(perspective, centroid) marks: vec4f,
  @location(3) place: vec2f,
  // The ground's height, the height that is drawn once the sea is let in, and the depth of its shadow.
  @location(4) @interpolate(perspective, centroid) heights: vec3f,
  @location(5) @interpolate(perspective, centroid) climate: vec2f,
  // The height of a beach, the sea's clear depth and its roughness, and a pixel's width.
  @location(6) @interpolate(perspective, centroid) scales: vec4f,
  @location(7) sunlight: vec3f,
  @location(8) skylight: vec3f,
  @location(9) mirrored: vec3f,
  @location(10) through: vec3f,
  @location(11) added: vec3f,
}

// What land and sea both need at a pixel.
struct Spot {
  up: vec3f,
  toEye: vec3f,
  height: f32,
  pixel: f32,
  climate: Climate,
  grain: Grain,
  sunlight: vec3f,
}

fn vertex(tile: u32, corner: u32) -> Varyings {
  let ground = groundVertex(tile, corner);
  let offset = ground.offset;
  let distance = length(offset);
  let marks = unpackMarks(ground.relief.marks);
  let mottle = ground.relief.mottle;
  let climate = climateAt(max(ground.height, 0.0) / style.heightScale, ground.up.y, mottle);
  let haze = hazeTo(offset);
  return Varyings(
    ground.clip,
    offset,
    ground.normal,
    ground.relief.marks,
    grainPlace(ground),
    vec3f(ground.height, max(ground.height, 0.0), shadowDepth(ground)),
    vec2f(climate.warmth, climate.rain),
    vec4f(beachHeight(marks, distance), clearDepth(distance, mottle), roughnessAt(distance, marks.cover), devicePixelAt(offset)),
    sunlightAt(offset) * cloudShadow(offset),
    skylightAt(offset),
    skyToward(offset, normalize(reflect(offset / distance, ground.up) + WAVE_LEAN * ground.up)),
    haze.through,
    haze.added,
  );
}

fn landLight(in: Varyings, spot: Spot, layers: f32) -> vec3f {
  let marks = unpackMarks(in.marks);
  let land = landAt(spot.climate, marks, spot.grain, layers, spot.height / in.scales.x, spot.pixel);
  let normal = normalize(in.normal - land.slope);
  // The sky is brightest on the sun's side, which keeps the relief in the shade.
  let skyShare = clamp(0.3 + 0.65 * dot(normal, spot.up + viewpoint.toSun) - 0.15 * marks.hollow * marks.ruggedness, 0.25, 1.2);
  // Lit ground nearby throws a little sun into the shade.
  let bounce = 0.06 * in.sunlight * saturate(3.0 * dot(spot.up, viewpoint.toSun));
  return land.colour * (spot.sunlight * max(dot(normal, viewpoint.toSun), 0.0) + in.skylight * skyShare + bounce);
}

fn seaLight(in: Varyings, spot: Spot, openness: f32) -> vec3f {
  let cover = unpackMarks(in.marks).cover;
  let roughness = in.scales.z;
  let depth = max(-spot.height, 0.0);
  let slope = waveSlope(spot.pixel, dot(spot.up, spot.toEye)) * saturate(openness);
  let normal = normalize(spot.up - slope * spot.grain.bumps);
  let diffuse = spot.sunlight * max(dot(normal, viewpoint.toSun), 0.0) + in.skylight;

  // The waves bend the view of the bed.
  let scattered = diffuse * waterColour(depth / in.scales.y, spot.climate, cover + 0.25 * spot.grain.tint);
  let reflectance = fresnel(max(dot(normal, spot.toEye), 0.0) + 5.0 * roughness);
  let sparkle = max(1.15 + 4.0 * slope * spot.grain.crest, 0.0);
  let water = mix(scattered, in.mirrored, reflectance) + spot.sunlight * glint(normal, spot.toEye, viewpoint.toSun, roughness) * sparkle;
  let foamy = mix(water, SNOW * diffuse, surf(depth, spot.grain, cover, spot.pixel));

  let onIce = spot.sunlight * max(dot(spot.up - 0.025 * spot.grain.crags, viewpoint.toSun), 0.0) + in.skylight;
  let ice = SNOW * (0.88 + vec3f(0.06, 0.04, 0.02) * cover) * onIce;
  return mix(foamy, ice, packIce(frostOf(spot.climate, cover), spot.grain));
}

fn fragment(in: Varyings) -> vec4f {
  let up = normalize(viewpoint.eye + in.offset);
  let toEye = normalize(-in.offset);
  let marks = unpackMarks(in.marks);
  let climate = Climate(in.climate.x, in.climate.y);
  let pixel = in.scales.w;
  let depth = -in.heights.x;

  // Lookups are most of a pixel's cost, so one grain serves both: on open water it moves, and is the waves.
  let openness = opennessAt(depth, frostOf(climate, marks.cover), pixel);
  let facing = max(dot(up, toEye), 0.8 * dot(in.normal, toEye) * f32(openness <= 0.0));
  var octaves = spacedOctaves(pixel, facing, GRAIN_SPACING);
  octaves.drift = waveDrift(octaves) * f32(openness > 0.0);
  let grain = grainAt(in.place, up, octaves);

  let raggedness = COAST_GRAIN * min(4.0 * marks.steepness, 1.0) * saturate(-openness);
  let height = raggedness * pixel * grain.height - depth;
  let spot = Spot(up, toEye, height, pixel, climate, grain, in.sunlight * sunShare(in.heights.z));
  // A triangle across the coast tilts up. From the side, water on it would stand over the sea in teeth.
  let raised = saturate(2.5 * in.heights.y / pixel - 0.25) * saturate(1.5 - 6.0 * dot(up, toEye));
  let landShare = max(saturate(0.5 + height / clamp(fwidth(height), 1e-12, pixel)), raised);
  var light = vec3f(0.0);
  if landShare > 0.0 {
    light = landLight(in, spot, strata(height + 0.7 * pixel * grain.tint, octaves)) * landShare;
  }
  if landShare < 1.0 {
    light += seaLight(in, spot, openness) * (1.0 - landShare);
  }
  return vec4f(expose(light * in.through + in.added), 1.0);
}
