// Draws an earth's land and sea.
import package::scenes::planet::detail::detail::{Grain, grainAt, grainPlace, octavesFor, pixelWidth};
import package::scenes::planet::earth::climate::{Climate, SNOW, climateAt, unpackMarks};
import package::scenes::planet::earth::land::{beachHeight, blendGrain, landAt, strata};
import package::scenes::planet::earth::sea::{
  asWaves, clearDepth, fresnel, glint, packIce, roughnessAt, surf, waterColour
};
import package::scenes::planet::look::look;
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skyToward, skylightAt, sunlightAt};
import package::scenes::planet::viewpoint::viewpoint;

// Waves that face the eye fill most of the picture, and mirror a higher sky than still water would.
const WAVE_LEAN = 0.15;
// How far the grain moves the coast, in pixels of height.
const COAST_GRAIN = 0.12;
// The coarser grain is this many times as large, and fills the gap up to the smallest gullies.
const COARSE_GRAIN = 4.0;

// Without `centroid`, values would run on past the edge of a sliver, and speckle the horizon with land and ice.
struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  @location(2) @interpolate(perspective, centroid) marks: vec4f,
  @location(3) place: vec2f,
  // The ground's height, and the depth of its shadow.
  @location(4) @interpolate(perspective, centroid) heightAndShadow: vec2f,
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
  // On the sea its waves, and on land a coarser grain.
  swell: Grain,
  sunlight: vec3f,
}

fn vertex(tile: u32, corner: u32) -> Varyings {
  let ground = groundVertex(tile, corner);
  let offset = ground.offset;
  let distance = length(offset);
  let marks = unpackMarks(ground.relief.marks);
  let mottle = ground.relief.mottle;
  let climate = climateAt(max(ground.height, 0.0) / look.relief, ground.up.y, mottle);
  let haze = hazeTo(offset);
  return Varyings(
    ground.clip,
    offset,
    ground.normal,
    ground.relief.marks,
    grainPlace(ground),
    vec2f(ground.height, shadowDepth(ground)),
    vec2f(climate.warmth, climate.rain),
    vec4f(beachHeight(marks, distance), clearDepth(distance, mottle), roughnessAt(distance, marks.cover), pixelWidth(offset)),
    sunlightAt(offset) * cloudShadow(offset),
    skylightAt(offset),
    skyToward(offset, normalize(reflect(offset / distance, ground.up) + WAVE_LEAN * ground.up)),
    haze.through,
    haze.added,
  );
}

fn landLight(in: Varyings, spot: Spot, layers: f32) -> vec3f {
  let marks = unpackMarks(in.marks);
  let land = landAt(spot.climate, marks, blendGrain(spot.grain, spot.swell), layers, spot.height / in.scales.x, spot.pixel);
  let normal = normalize(in.normal - land.slope);
  // The sky is brightest on the sun's side, which keeps the relief in the shade.
  let openness = max(0.3 + 0.65 * dot(normal, spot.up + viewpoint.toSun) - 0.15 * marks.hollow * marks.ruggedness, 0.25);
  // Lit ground nearby throws a little sun into the shade.
  let bounce = 0.06 * in.sunlight * saturate(3.0 * dot(spot.up, viewpoint.toSun));
  return land.colour * (spot.sunlight * max(dot(normal, viewpoint.toSun), 0.0) + in.skylight * min(openness, 1.2) + bounce);
}

fn seaLight(in: Varyings, spot: Spot) -> vec3f {
  let cover = unpackMarks(in.marks).cover;
  let roughness = in.scales.z;
  let depth = max(-spot.height, 0.0);
  let facing = dot(spot.up, spot.toEye);
  let waves = spot.swell.bumps * f32(spot.height < 0.0);
  // Toward the horizon, waves hide one another.
  let normal = normalize(spot.up - waves * saturate(0.2 + 7.0 * facing));
  let diffuse = spot.sunlight * max(dot(normal, viewpoint.toSun), 0.0) + in.skylight;

  let scattered = diffuse * waterColour(depth / in.scales.y, spot.climate, cover + 0.4 * spot.grain.tint);
  let reflectance = fresnel(max(dot(normal, spot.toEye), 0.0) + 5.0 * roughness);
  let water = mix(scattered, in.mirrored, reflectance) + spot.sunlight * glint(normal, spot.toEye, viewpoint.toSun, roughness);
  let foamy = mix(water, SNOW * diffuse, surf(depth, spot.grain, cover, spot.pixel));

  let onIce = spot.sunlight * max(dot(spot.up - 0.025 * spot.grain.crags, viewpoint.toSun), 0.0) + in.skylight;
  let ice = SNOW * (0.88 + vec3f(0.06, 0.04, 0.02) * cover) * onIce;
  return mix(foamy, ice, packIce(spot.climate, spot.grain, cover));
}

fn fragment(in: Varyings) -> vec4f {
  let up = normalize(viewpoint.eye + in.offset);
  let toEye = normalize(-in.offset);
  let pixel = in.scales.w;
  let facing = max(dot(up, toEye), 0.8 * dot(in.normal, toEye));
  let octaves = octavesFor(pixel, facing);
  let grain = grainAt(in.place, up, octaves);
  let height = in.heightAndShadow.x + COAST_GRAIN * pixel * grain.height * min(4.0 * unpackMarks(in.marks).steepness, 1.0);
  let sunlight = in.sunlight * sunShare(in.heightAndShadow.y);
  // Land and sea share one lookup, since software runs both sides of a branch.
  var second = octavesFor(COARSE_GRAIN * pixel, facing);
  if height < 0.0 {
    second = asWaves(octavesFor(pixel, dot(up, toEye)));
  }
  let spot = Spot(up, toEye, height, pixel, Climate(in.climate.x, in.climate.y), grain, grainAt(in.place, up, second), sunlight);

  let landShare = saturate(0.5 + height / clamp(fwidth(height), 1e-12, pixel));
  var light = vec3f(0.0);
  if landShare > 0.0 {
    light = landLight(in, spot, strata(height + 1.2 * pixel * spot.swell.height, octaves)) * landShare;
  }
  if landShare < 1.0 {
    light += seaLight(in, spot) * (1.0 - landShare);
  }
  return vec4f(expose(light * in.through + in.added), 1.0);
}
