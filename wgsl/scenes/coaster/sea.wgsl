// The light under water: blue from all round, yellow from the sun, and fog between things and the eye.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, toClip};
import package::lib::noise::noise;

struct Sea {
  drift: vec2f,
  // The track's size, which sets how far one can see.
  radius: f32,
  surface: f32,
  // 1 in the overview, and otherwise 0.
  isOverview: f32,
}

var<uniform> sea: Sea;

const BLUE_LIGHT = vec3f(0.13, 0.34, 0.52);
const SUNLIGHT = vec3f(1.15, 0.98, 0.62);
// The way to the sun, for light and shadows. The surface bends it toward the vertical.
const TO_SUN = vec3f(0.48, 0.8, -0.36);
// How fast the water clears as the eye leaves the track. An overview shows it bright against a dim floor.
const SOLID_CLEARING = 10.0;
const FLOOR_CLEARING = 0.85;
// At this many times the `sight`, fog lets under 0.5% of the light through.
const HIDDEN = 3.8;

// How far the eye is from the track, in metres.
fn beyondTrack() -> f32 {
  return max(length(frame.eye) - sea.radius, 0.0);
}

// 0 for an eye among the track, and 1 for one that looks on from outside.
fn outsideShare() -> f32 {
  return smoothstep(0.0, 0.3, beyondTrack() / sea.radius);
}

// Where the sun is seen. It is lower than its light, and sinks for an overview, so that it is in the picture.
fn sunInView() -> vec3f {
  let sinking = outsideShare() * saturate(4.2 * frame.eye.y / max(length(frame.eye), 1.0));
  return normalize(vec3f(TO_SUN.x, mix(0.25, 0.023, sinking), TO_SUN.z));
}

// The sun's light is gathered closer for an overview, whose lens is longer.
fn narrowing() -> f32 {
  return mix(1.0, 3.0, outsideShare());
}

// The blue of open water, by the sine of the angle that one looks up at.
fn skylight(rise: f32) -> vec3f {
  let deep = mix(vec3f(0.001, 0.055, 0.17), vec3f(0.003, 0.125, 0.3), smoothstep(-0.6, 0.05, rise));
  return mix(deep, vec3f(0.02, 0.3, 0.54), smoothstep(0.0, 0.8, rise));
}

// Open water, seen along a ray. It scatters sunlight mostly forward.
fn waterColour(ray: vec3f) -> vec3f {
  let off = max(1.0 - dot(ray, sunInView()), 0.0);
  let glow = 1.0 / (1.0 + 9.0 * off);
  let halo = 1.0 / (1.0 + 170.0 * narrowing() * off);
  // Water takes the red from the dimmer light, so the halo turns cyan.
  let scattered = vec3f(0.04 * glow, 0.18, 0.17) * glow + vec3f(0.5 * halo, 0.55, 0.5) * halo;
  return skylight(ray.y) + scattered;
}

// How far one can see. The water clears by `clearing` metres for each one that the eye is from the track, and an
// overview stays clear as it zooms in.
fn sight(clearing: f32) -> f32 {
  return 105.0 + clearing * max(beyondTrack(), sea.isOverview * min(0.8 * length(frame.eye), 300.0));
}

// The share of light that gets through. Red fades first.
fn transmittance(distance: f32, clearing: f32) -> vec3f {
  let depth = min(distance / sight(clearing), 20.0);
  return exp(-depth * (0.7 + 0.3 * depth) * vec3f(2.1, 1.0, 0.78));
}

fn exposed(light: vec3f) -> vec4f {
  return vec4f(toDisplay(1.2 * light / (1.0 + 0.25 * light)), 1.0);
}

fn fogged(light: vec3f, ray: vec3f, distance: f32, clearing: f32) -> vec4f {
  return exposed(mix(waterColour(ray), light, transmittance(distance, clearing)));
}

// The net of light that waves focus, about 1 on average. `pixel` is a pixel's width in metres.
fn caustics(position: vec3f, pixel: f32) -> f32 {
  if pixel >= 1.4 {
    return 1.0;
  }
  let at = 0.55 * (position.xz - position.y / TO_SUN.y * TO_SUN.xz);
  let first = noise(vec3f(at, sea.drift.x));
  let second = noise(vec3f(mat2x2f(1.1, 0.8, -0.8, 1.1) * at + 0.5 * first, sea.drift.y));
  let ridges = 1.0 / (1.0 + 9.0 * abs(vec2f(first + 0.3 * second, second - 0.3 * first)));
  return mix(0.62 + 0.75 * dot(ridges, ridges) + 0.9 * ridges.x * ridges.y, 1.0, smoothstep(0.2, 1.4, pixel));
}

struct Solid {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Alpha is the gloss.
  @location(2) colour: vec4f,
}

fn solid(position: vec3f, normal: vec3f, colour: vec4f) -> Solid {
  var clip = toClip(position);
  // What is lost in the fog goes behind the water, or it would show as a gap in the sun's shafts.
  if distance(position, frame.eye) > HIDDEN * sight(SOLID_CLEARING) {
    clip.z = clip.w;
  }
  return Solid(clip, position, normal, colour);
}

fn sunlit(in: Solid, clearing: f32) -> vec4f {
  let offset = in.position - frame.eye;
  let ray = normalize(offset);
  let normal = normalize(in.normal + 1e-6);
  let sun = SUNLIGHT * (0.45 + 0.55 * caustics(in.position, length(fwidth(in.position))));
  // The sand throws some warm light back up.
  let ambient = mix(vec3f(0.27, 0.27, 0.22), 1.3 * BLUE_LIGHT + 0.1, 0.5 + 0.5 * normal.y);
  let shine = pow(max(dot(normal, normalize(TO_SUN - ray + 1e-6)), 1e-4), 60.0) * sun + 0.3 * skylight(reflect(ray, normal).y);
  let light = saturate(in.colour.rgb) * (ambient + sun * max(dot(normal, TO_SUN), 0.0)) + saturate(in.colour.a) * 0.6 * shine;
  return fogged(light, ray, length(offset), clearing);
}

fn submerged(in: Solid) -> vec4f {
  return sunlit(in, SOLID_CLEARING);
}
