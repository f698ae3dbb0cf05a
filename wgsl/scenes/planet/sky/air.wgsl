// An earth's air: gas that scatters blue, over a lower mist. Both thin out exponentially with height.
//
// The mountains are so high that the air must be some forty times as deep as Earth's, for the planet's size. Such air
// would have no red sunsets, so sunlight is dimmed as it would be on a much bigger planet.
import package::scenes::planet::viewpoint::viewpoint;

struct Air {
  // The share of light that each scatters in a unit of length, where the air begins.
  gas: vec3f,
  mist: f32,
  // Where it begins.
  radius: f32,
  // Of the gas. The mist's is a quarter of it.
  scaleHeight: f32,
  // A scale and a shift for the sun's height. Near the ground they make the whole sky keep the eye's time of day.
  sunHeightMap: vec2f,
  // How brightly it shines, for its density.
  glow: f32,
  // The eye adapts to dusk.
  exposure: f32,
  // How far the sky hides the page's background.
  cover: f32,
  // How far the stars show.
  starlight: f32,
}

var<uniform> air: Air;

// In scale heights.
const TOP = 7.0;
const SUN = vec3f(1.55, 1.62, 1.75);
// Of the planet that dims the sunlight: its radius in scale heights, and its optical depths straight up.
const BIG_RADIUS = 300.0;
const GAS_DEPTH = vec3f(0.04, 0.11, 0.27);
const OZONE_DEPTH = vec3f(0.018, 0.026, 0.002);
// Light that has been scattered more than once, at noon.
const DIFFUSE = vec3f(0.21, 0.32, 0.54);

// Heights are in scale heights from here on. A sun's height is the sine of its elevation.
fn heightAt(radius: f32) -> f32 {
  return max(radius - air.radius, 0.0) / air.scaleHeight;
}

// The air along a rising ray, as a multiple of that straight up: a fit to Chapman's function. `level` is that along a
// level one.
fn airMass(rise: f32, level: f32) -> f32 {
  return 1.0 / (0.656 * rise + sqrt(0.1183 * rise * rise + 1.0 / (level * level)));
}

fn sunlight(height: f32, sunHeight: f32) -> vec3f {
  const LEVEL = sqrt(1.5707963 * BIG_RADIUS);
  let rising = exp(-height) * airMass(abs(sunHeight), LEVEL);
  // A falling ray crosses all the air on both sides of its lowest point, less that behind its start.
  let whole = 2.0 * LEVEL * exp(min(0.5 * BIG_RADIUS * sunHeight * sunHeight - height, 4.0));
  let gas = select(whole - rising, rising, sunHeight > 0.0);
  let aboveHorizon = max(sunHeight, 0.0);
  return SUN * exp(-GAS_DEPTH * gas - OZONE_DEPTH * inverseSqrt(aboveHorizon * aboveHorizon + 0.01));
}

fn sunHeightInAir(up: vec3f) -> f32 {
  return dot(air.sunHeightMap, vec2f(dot(up, viewpoint.toSun), 1.0));
}

// What the air scatters. Low air is lit as if lower and high as if higher, for a red horizon under a blue zenith.
fn sunInAir(height: f32, sunHeight: f32) -> vec3f {
  return air.glow * sunlight(height * (0.5 + 0.7 * height), sunHeight);
}

// The strength of diffuse light: 1 at noon, a quarter at sunset, and then ever less.
fn daylight(sunHeight: f32) -> f32 {
  return (0.6 + 0.4 * max(sunHeight, 0.0)) / (1.0 + exp(14.0 * (0.03 - sunHeight)));
}

// Rayleigh's, with a mean of 1.
fn gasPhase(cosine: f32) -> f32 {
  return 0.75 + 0.75 * cosine * cosine;
}

// Some of it even, and the rest Henyey and Greenstein's forward lobe.
fn mistPhase(cosine: f32) -> f32 {
  const FORWARD = 0.66;
  let inverse = inverseSqrt(1.0 + FORWARD * FORWARD - 2.0 * FORWARD * cosine);
  return 0.4 + 0.6 * (1.0 - FORWARD * FORWARD) * inverse * inverse * inverse;
}

// What a stretch of air does to the light that crosses it.
struct Scattering {
  through: vec3f,
  added: vec3f,
  // More is added: this times `mistPhase`, which changes too fast near the sun to be interpolated.
  halo: vec3f,
}

// How far it is along a ray to the top of the air, from a place within it.
fn toTop(place: vec3f, ray: vec3f) -> f32 {
  let top = air.radius + TOP * air.scaleHeight;
  let along = dot(place, ray);
  return max(sqrt(max(along * along + top * top - dot(place, place), 0.0)) - along, 0.0);
}

// The means of the gas's and the mist's densities, where the height changes evenly between two ends.
fn meanDensities(first: f32, last: f32) -> vec2f {
  let rise = max(abs(last - first), 0.01);
  let gas = exp(-vec2f(0.5 * (first + last)) + vec2f(0.5, -0.5) * rise);
  let mist = (gas * gas) * (gas * gas);
  return vec2f(gas.x - gas.y, 0.25 * (mist.x - mist.y)) / rise;
}

// Follows light from `start` along `ray`, toward the eye. `thickness` is a factor for the air's density.
fn scatter(start: vec3f, ray: vec3f, distance: f32, steps: u32, thickness: f32) -> Scattering {
  let stride = distance / f32(steps);
  let phase = gasPhase(dot(ray, viewpoint.toSun));
  var sum = Scattering(vec3f(1.0), vec3f(0.0), vec3f(0.0));
  var place = start;
  var height = heightAt(length(start));
  for (var i = 0u; i < steps; i++) {
    let nextHeight = heightAt(length(place + stride * ray));
    // Most of a step's air is toward its lower end, and it is lit as it is there.
    let rise = nextHeight - height;
    let share = 0.5 - 0.5 * rise * inverseSqrt(36.0 + rise * rise);
    let centre = place + share * stride * ray;
    let radius = length(centre);
    let centreHeight = heightAt(radius);
    let sunHeight = sunHeightInAir(centre / radius);

    // A straight step dips below the mean of its ends.
    let dip = 1.0 + (2.0 / 3.0) * (mix(height, nextHeight, share) - centreHeight) * vec2f(1.0, 4.0);
    let amounts = meanDensities(height, nextHeight) * dip * stride * thickness;
    let gas = air.gas * amounts.x;
    let mist = air.mist * amounts.y;
    let depth = gas + mist + 1e-9;
    let through = exp(-depth);
    let stopped = (1.0 - through) / depth;
    let sun = sunInAir(centreHeight, sunHeight);
    sum.through *= through;
    sum.added = sum.added * through + stopped * (gas * phase * sun + depth * DIFFUSE * daylight(sunHeight));
    sum.halo = sum.halo * through + stopped * mist * sun;
    place += stride * ray;
    height = nextHeight;
  }
  return sum;
}

// The whole sky in a direction from the eye.
fn skyFromEye(direction: vec3f, steps: u32) -> Scattering {
  let toLowest = max(-dot(viewpoint.eye, direction), 0.0);
  let lowest = viewpoint.eye + toLowest * direction;
  let beyond = toTop(lowest, direction);
  // It fades out beneath its top, so that it has no edge.
  let left = 1.0 - smoothstep(0.4 * TOP, TOP, heightAt(length(lowest)));
  return scatter(lowest + beyond * direction, -direction, beyond + min(toLowest, beyond), steps, left * left);
}
