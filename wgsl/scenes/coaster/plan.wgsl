// The track's frames, and how its mesh is laid out: as rings of `SIDES` vertices. First come three tubes
// (two rails and the spine), each with a ring at either end that closes it. Then come the beams, of
// `BEAM_RINGS` each: the slats, and after them the supports.
import package::lib::table::listed;

const SIDES = 8u;
const TUBES = 3u;
const BEAM_RINGS = 4u;

// Each tube's place across and above the centre line, and its radius, in metres.
const RAIL = vec3f(0.55, 0.0, 0.075);
const SPINE = vec3f(0.0, -0.42, 0.17);
// A slat's half length, its height above the centre line, and its half width.
const SLAT = vec3f(0.78, -0.16, 0.17);
// The tunnel's outer radius, and the height of its axis.
const TUNNEL_RADIUS = 3.25;
const TUNNEL_AXIS = 1.4;

struct Plan {
  // Shaders work in metres from here.
  centre: vec3f,
  floor: f32,
  samples: u32,
  // From the first sample to the end: as many as the samples if the track is closed, or one fewer.
  steps: u32,
  spacing: f32,
  // The straight pieces of each tube.
  links: u32,
  slats: u32,
  rainbows: f32,
  tunnelStart: u32,
  tunnelSteps: u32,
}

var<uniform> plan: Plan;
var frames: texture_2d<u32>;
var supports: texture_2d<u32>;

struct Place {
  position: vec3f,
  // Sideways, up and forward.
  axes: mat3x3f,
}

// At `t` of the way from a sample to the next.
fn placeAt(sample: u32, t: f32) -> Place {
  let low = 3u * (sample % plan.samples);
  let high = 3u * ((sample + 1u) % plan.samples);
  let heading = mix(listed(frames, low + 1u).xyz, listed(frames, high + 1u).xyz, t);
  // The nudges keep the axes finite where a track turns straight back.
  let forward = normalize(heading + vec3f(1e-7, 0.0, 0.0));
  let side = normalize(cross(mix(listed(frames, low + 2u).xyz, listed(frames, high + 2u).xyz, t), forward) + vec3f(0.0, 0.0, 1e-7));
  return Place(mix(listed(frames, low).xyz, listed(frames, high).xyz, t), mat3x3f(side, cross(forward, side), forward));
}

// `share` is from 0 at the start to 1 at the end.
fn placeAlong(share: f32) -> Place {
  let steps = share * f32(plan.steps);
  return placeAt(u32(steps), fract(steps));
}

fn supportTop(support: u32) -> vec3f {
  let place = placeAt(u32(listed(supports, support).x), 0.0);
  return place.position + place.axes * vec3f(SPINE.xy, 0.0);
}
