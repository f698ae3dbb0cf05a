// Draws an asteroid's ground.
import package::lib::colour::toDisplay;
import package::scenes::planet::asteroid::colour::{chosenMaterial, heightShade};
import package::scenes::planet::asteroid::light::{reflected, shoulder};
import package::scenes::planet::asteroid::materials::{Material, toneColour, toneOf};
import package::scenes::planet::craters::bowl::Dent;
import package::scenes::planet::craters::pits::pitsAt;
import package::scenes::planet::craters::relief::{cavityOf, liftOf};
import package::scenes::planet::detail::detail::{grainAt, grainPlace, octavesFor, devicePixelAt};
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::style::style;
import package::scenes::planet::viewpoint::viewpoint;

struct Regolith {
  // The slope of the bumps that are too small for the vertices.
  grain: f32,
  // From 0 for fine dust to 1 for stones everywhere.
  rubble: f32,
}

var<uniform> regolith: Regolith;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  @location(2) place: vec2f,
  @location(3) shadow: f32,
  @location(4) tone: f32,
  @location(5) lift: f32,
  @location(6) cavity: f32,
  @location(7) level: f32,
  @location(8) dark: vec3f,
  @location(9) light: vec3f,
  @location(10) fresh: vec3f,
}

fn vertex(tile: u32, number: u32) -> Varyings {
  let ground = groundVertex(tile, number);
  let relief = ground.relief;
  let material = chosenMaterial();
  let shade = heightShade(ground.height / style.heightScale);
  return Varyings(
    ground.clip, ground.offset, ground.normal, grainPlace(ground), shadowDepth(ground),
    relief.mottle, liftOf(relief), cavityOf(relief), ground.level,
    shade * material.dark, shade * material.light, shade * material.fresh,
  );
}

fn fragment(in: Varyings) -> vec4f {
  let sun = sunShare(in.shadow);
  let toEye = normalize(-in.offset);
  let up = normalize((viewpoint.eye + in.offset) / viewpoint.stretch);
  let level = normalize(up / viewpoint.stretch);
  let coarse = normalize(in.normal);
  let facing = max(dot(coarse, toEye), 0.02);
  let pixel = devicePixelAt(in.offset);

  @if(CRATERS) let pits = pitsAt(in.offset, in.lift, in.level, pixel * inverseSqrt(facing));
  @if(!CRATERS) let pits = Dent();
  // Craters move the ground away from the centre, which on a long body is not square to it.
  let pitted = coarse - (pits.slope - coarse * dot(pits.slope, coarse)) * dot(coarse, up * viewpoint.stretch);
  // Dust slides off steep ground, and bares what is under it.
  let steepness = smoothstep(0.08, 0.4, 1.0 - dot(normalize(pitted), level));

  let grain = grainAt(in.place, up, octavesFor(pixel, facing));
  let stony = saturate(regolith.rubble + 0.4 * steepness + 0.5 * pits.ejecta);
  // The highest bumps stand out of the dust as stones, with a steep, dark foot.
  let rise = grain.height - 2.1 + 1.7 * stony;
  let blur = 0.5 * fwidth(rise);
  let stone = smoothstep(-blur, 0.35 + blur, rise);
  let foot = smoothstep(-0.45 - blur, blur, rise) - stone;
  let bumps = regolith.grain * mix(grain.bumps, grain.crags, 0.7 * stony) + (0.3 * stone + 0.35 * foot) * grain.bumps;
  let normal = normalize(pitted - bumps);

  let tone = toneOf(in.tone, 0.35 * pits.cavity, pits.ejecta) + 0.05 * grain.tint;
  let dust = toneColour(Material(in.dark, in.light, in.fresh), tone);
  let colour = mix(dust, in.fresh, 0.22 * steepness + 0.25 * stone) * (1.0 + 0.05 * grain.tint - 0.3 * foot);
  return vec4f(toDisplay(shoulder(reflected(colour, normal, level, toEye, sun, in.cavity))), 1.0);
}
