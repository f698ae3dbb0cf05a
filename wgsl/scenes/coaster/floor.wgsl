// The sea floor: rings of quads round the focus, each wider than the last. An item is a ring.
import package::lib::frame::{frame, toClip};
import package::lib::quad::quadCorner;
import package::lib::sphere::onCircle;
import package::scenes::coaster::relief::{DUNE_DEPTH, bankNoise, banks, dunes, relief, ridges, slopedNoise};
import package::scenes::coaster::sand::{SAND, focus, isEyeBuried};
import package::scenes::coaster::sea::{BLUE_LIGHT, FLOOR_CLEARING, HIDDEN, SUNLIGHT, TO_SUN, beyondTrack, caustics, exposed, fogged, sight, waterColour};

const RINGS = 80u;
const SECTORS = 96u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
}

// The last few rings hurry out to where the fog is whole.
fn ringRadius(ring: u32) -> f32 {
  return (22.0 + 0.14 * beyondTrack()) * (exp(0.04 * f32(ring) + 0.25 * max(f32(ring) - f32(RINGS - 10u), 0.0)) - 1.0);
}

fn floorVertex(item: u32, corner: u32) -> vec3f {
  let quad = quadCorner(corner % 6u);
  let ring = item + quad.y;
  let radius = ringRadius(ring);
  let at = focus() + radius * onCircle(f32((corner / 6u + quad.x) % SECTORS) * (2.0 / f32(SECTORS)) - 1.0);
  // A big triangle must not climb a bank from under the track, which the clearing holds with room to spare.
  let edge = ringRadius(ring + 1u) * (1.0 + 6.3 / f32(SECTORS)) - radius;
  let fromTrack = length(max(abs(at) - relief.clearing + 0.1 * relief.bankWidth, vec2f(0.0)));
  let bank = banks(at, bankNoise(at)).x * smoothstep(1.0, 1.5, fromTrack / edge);
  return vec3f(at.x, relief.crest + dunes(at).x + bank, at.y);
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = floorVertex(item, corner) * f32(!isEyeBuried());
  return Varyings(toClip(position), position);
}

// The ripples that the current leaves, from -0.4 to 0.6. They fade out before they could shimmer.
fn ripples(at: vec2f, dune: vec3f, pixel: f32) -> vec3f {
  const ACROSS = vec2f(0.95, -0.3);
  if pixel >= 0.36 {
    return vec3f(0.0);
  }
  let wander = slopedNoise(at, 2.7);
  let ripple = ridges(vec3f(dot(at, ACROSS), ACROSS) + 1.3 * wander + 1.1 * dune) - vec3f(0.4, 0.0, 0.0);
  return ripple * (1.0 - smoothstep(0.08, 0.36, pixel)) * (0.45 + 0.55 * wander.x);
}

fn fragment(in: Varyings) -> vec4f {
  let at = in.position.xz;
  let pixel = max(length(dpdx(at)), length(dpdy(at)));
  let offset = in.position - frame.eye;
  if length(offset) > HIDDEN * sight(FLOOR_CLEARING) {
    return exposed(waterColour(normalize(offset)));
  }
  var dune = dunes(at);
  // Where dunes are too small to see, as in the overview of a long track, bigger ones are painted in their place.
  if pixel > 3.0 {
    dune = mix(dune, dunes(at * (50.0 / relief.bankWidth)), smoothstep(3.0, 9.0, pixel));
  }
  let broad = bankNoise(at);
  let ripple = ripples(at, dune, pixel);
  // Slopes are lit as if steeper, since the high sun would flatten them.
  let slopes = 1.7 * (dune.yz + banks(at, broad).yz) + 0.085 * ripple.yz;
  let normal = normalize(vec3f(-slopes.x, 1.0, -slopes.y));

  // Silt and algae gather in the hollows.
  let exposure = smoothstep(0.0, 0.7, 1.0 + dune.x / DUNE_DEPTH + 0.4 * (broad.x - 0.5));
  let colour = mix(SAND * vec3f(0.5, 0.68, 0.72), 1.1 * SAND, exposure) * (1.0 + 0.16 * ripple.x);
  let sun = SUNLIGHT * max(dot(normal, TO_SUN), 0.0) * caustics(in.position, pixel);
  return fogged(colour * (0.8 * BLUE_LIGHT + sun), normalize(offset), length(offset), FLOOR_CLEARING);
}
