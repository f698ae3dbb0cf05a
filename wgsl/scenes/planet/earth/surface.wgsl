// Draws an earth's land and sea.
import package::scenes::planet::detail::detail::{grainAt, grainPlace, octavesFor, pixelWidth};
import package::scenes::planet::earth::climate::{SNOW, climateAt, unpackMarks};
import package::scenes::planet::earth::land::{beachHeight, landAt};
import package::scenes::planet::earth::sea::{asWaves, foam, fresnel, glint, waterColour};
import package::scenes::planet::look::look;
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skyToward, skylightAt, sunlightAt};
import package::scenes::planet::viewpoint::viewpoint;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  @location(2) marks: vec4f,
  @location(3) place: vec2f,
  @location(4) height: f32,
  @location(5) mottle: f32,
  @location(6) shadow: f32,
  @location(7) sunlight: vec3f,
  @location(8) skylight: vec3f,
  @location(9) through: vec3f,
  @location(10) added: vec3f,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let ground = groundVertex(triangle, corner);
  let offset = ground.offset;
  let haze = hazeTo(offset);
  return Varyings(
    ground.clip, offset, ground.normal, ground.relief.marks, grainPlace(ground), ground.height, ground.relief.mottle,
    shadowDepth(ground), sunlightAt(offset), skylightAt(offset), haze.through, haze.added,
  );
}

fn fragment(in: Varyings) -> vec4f {
  let distance = length(in.offset);
  let toEye = in.offset / -distance;
  let toSun = viewpoint.toSun;
  let up = normalize(viewpoint.eye + in.offset);
  let marks = unpackMarks(in.marks);
  let climate = climateAt(max(in.height, 0.0) / look.relief, up.y, in.mottle);
  let sunlight = in.sunlight * sunShare(in.shadow) * cloudShadow(in.offset);
  let pixel = pixelWidth(in.offset);
  let octaves = octavesFor(pixel, max(dot(up, toEye), 0.7 * dot(in.normal, toEye)));
  let grain = grainAt(in.place, up, octaves);

  let height = in.height + 0.12 * pixel * grain.height;
  let landShare = saturate(0.5 + height / (fwidth(height) + 1e-12));
  // Shallows are drawn wider from afar, where at their true size they would be lost.
  let shallows = 0.0022 * pow(distance, 0.65) * exp2(-1.5 * in.mottle);

  var light = vec3f(0.0);
  if landShare > 0.0 {
    let land = landAt(climate, marks, grain, height / beachHeight(marks, distance), pixel);
    let normal = normalize(in.normal - land.slope);
    let openness = saturate(0.85 - 0.15 * marks.hollow * marks.ruggedness);
    light = land.colour * (sunlight * max(dot(normal, toSun), 0.0) + in.skylight * openness) * landShare;
  }
  if landShare < 1.0 {
    let depth = max(-height, 0.0);
    let waves = grainAt(in.place, up, asWaves(octavesFor(pixel, dot(up, toEye))));
    let normal = normalize(up - waves.bumps);
    let nearness = 1.0 / (1.0 + 600.0 * distance);
    let roughness = mix(0.028, 0.012, nearness) * exp2(0.22 * marks.cover);
    let facing = max(dot(normal, toEye), 0.0) + roughness * 2.0;
    let mirrored = fresnel(facing);
    let diffuse = sunlight * max(dot(normal, toSun), 0.0) + in.skylight;
    let ray = reflect(-toEye, normal);
    let sky = skyToward(in.offset, normalize(ray + up * (max(-2.0 * dot(ray, up), 0.0) + 0.1)));
    let water = mix(waterColour(depth / shallows) * diffuse, sky, mirrored) + sunlight * glint(normal, toEye, toSun, roughness);
    let surf = foam(depth / 2.5e-6, grain, marks.cover) * saturate(2.0 - pixel / 1e-6);
    let ice = smoothstep(-0.004, 0.004, -climate.warmth - 0.03 + 0.02 * marks.cover - 0.006 * grain.crest);
    light += mix(water, SNOW * diffuse, max(surf, ice)) * (1.0 - landShare);
  }
  return vec4f(expose(light * in.through + in.added), 1.0);
}
