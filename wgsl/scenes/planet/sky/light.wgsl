// The light on an earth. `offset` is a place counted from the eye, in the body's axes. All light is linear.
import package::lib::colour::toDisplay;
import package::lib::frame::frame;
import package::scenes::planet::sky::air::{
  DIFFUSE, air, airMass, daylight, gasPhase, heightAt, mistPhase, scatter, sunInAir, sunlight, toTop,
};
import package::scenes::planet::sky::clouds::sunThroughClouds;
import package::scenes::planet::viewpoint::viewpoint;

const SKYLIGHT = vec3f(0.13, 0.19, 0.31);
const DUSK_GLOW = vec3f(0.15, 0.06, 0.036);
const STARLIGHT = vec3f(0.005, 0.008, 0.016);
// Haze is this much thicker within this reach of the eye, so that near hills stand apart as far ones do.
const NEAR_HAZE = 4.0;
const NEAR_REACH = 0.003;
// And it is this thin along a level line of sight and a steep one, so that the ground keeps its colours.
const LEVEL_HAZE = 0.75;
const STEEP_HAZE = 0.15;
// From a height, the sun sets later. That part of its way counts this much.
const LINGERING = 0.2;

// What the air does to light on its way to the eye: `light * through + added`.
struct Haze {
  through: vec3f,
  added: vec3f,
}

// For each vertex.
fn hazeTo(offset: vec3f) -> Haze {
  let distance = length(offset) + 1e-12;
  let toEye = -offset / distance;
  let place = viewpoint.eye + offset;
  let steepness = saturate(dot(normalize(place), toEye));
  let level = (1.0 - steepness) * (1.0 - steepness);
  let thickness = mix(STEEP_HAZE, LEVEL_HAZE, level * level) * (1.0 + NEAR_HAZE * NEAR_REACH / (NEAR_REACH + distance));
  let haze = scatter(place, toEye, min(distance, toTop(place, toEye)), 2u, thickness);
  // Ground that hides the sun also shades the air before it, so the halo has no bright middle there.
  return Haze(haze.through, haze.added + haze.halo * mistPhase(-0.75 * dot(toEye, viewpoint.toSun)));
}

// x is a place's height in the air, and y the sun's height there.
fn heightsAt(offset: vec3f) -> vec2f {
  let place = viewpoint.eye + offset;
  let radius = length(place);
  let sunHeight = dot(place, viewpoint.toSun) / radius;
  let dip = sqrt(max(1.0 - air.radius * air.radius / (radius * radius), 0.0));
  return vec2f(heightAt(radius), sunHeight + (1.0 - LINGERING) * clamp(-sunHeight, 0.0, dip));
}

// For each vertex. On a white surface that faces the sun, after the air and the planet's own shadow.
fn sunlightAt(offset: vec3f) -> vec3f {
  let heights = heightsAt(offset);
  // Peaks take a low sun's colours too.
  return sunlight(min(heights.x, 0.5), heights.y) * smoothstep(-0.07, -0.01, heights.y);
}

// For each vertex. On a white surface that faces up, from all of the sky but the sun.
fn skylightAt(offset: vec3f) -> vec3f {
  let day = daylight(heightsAt(offset).y);
  return (SKYLIGHT + DUSK_GLOW * saturate(1.0 - 2.0 * day)) * day + STARLIGHT;
}

// For each pixel. The sky that water mirrors in some direction, without the sun's disc.
fn skyToward(offset: vec3f, direction: vec3f) -> vec3f {
  let up = normalize(viewpoint.eye + offset);
  let rise = abs(dot(up, direction));
  let level = sqrt(1.5707963 * air.radius / air.scaleHeight);
  let gasPath = air.scaleHeight * airMass(rise, level);
  let gas = air.gas * gasPath;
  let mist = air.mist * 0.25 * air.scaleHeight * airMass(rise, 2.0 * level);
  let depth = gas + mist;

  // All of it is lit as its middle is.
  let cosine = dot(direction, viewpoint.toSun);
  let sunHeight = dot(up, viewpoint.toSun) + 0.5 * gasPath * cosine * air.sunHeightMap.x;
  let sun = sunInAir(0.45 + 0.9 * rise, sunHeight);
  let source = sun * (gas * gasPhase(cosine) + mist * mistPhase(cosine)) / depth + DIFFUSE * daylight(sunHeight);
  return source * (1.0 - exp(-depth)) + 0.3 * STARLIGHT;
}

// For each pixel. The share of sunlight that passes the clouds.
fn cloudShadow(offset: vec3f) -> f32 {
  // From the ground one shadow covers all that is near, and there it would only look dull.
  let nearness = 0.6 / (1.0 + dot(offset, offset) / (NEAR_REACH * NEAR_REACH));
  return mix(sunThroughClouds(viewpoint.eye + offset), 1.0, nearness);
}

// From light to what a fragment returns. Bright light bends gently toward white.
fn expose(light: vec3f) -> vec3f {
  let exposed = clamp(light * (air.exposure * frame.exposure), vec3f(0.0), vec3f(100.0));
  let squared = exposed * exposed;
  return toDisplay(exposed * inverseSqrt(sqrt(1.0 + squared * squared)));
}
