// Shadows on the floor. Each is a strip of quads, carried along the sunlight from what casts it onto the sand, so
// it is as sharp under a long track as under a short one. The items are the quads of the track, the tunnel, the
// supports, the reef and the car, in that order.
import package::lib::frame::{frame, pixelAt, toClip};
import package::lib::quad::quadCorner;
import package::scenes::coaster::car::car;
import package::scenes::coaster::plan::{RAIL, SLAT, SPINE, TUNNEL_AXIS, TUNNEL_RADIUS, placeAlong, placeAt, plan, supportTop};
import package::scenes::coaster::plots::{CELLS, CORAL, ROCK, plotOf};
import package::scenes::coaster::relief::{DUNE_DEPTH, floorHeight, relief};
import package::scenes::coaster::sand::{SHADED_SAND, isEyeBuried};
import package::scenes::coaster::sea::{FLOOR_CLEARING, HIDDEN, TO_SUN, fogged, sight};

struct Shadows {
  trackQuads: u32,
  tunnelQuads: u32,
  supportQuads: u32,
}

var<uniform> shadows: Shadows;

// The tunnel's shadow is wide, so it takes several quads across to follow the dunes.
const TUNNEL_COLUMNS = 4u;
const TUNNEL_ROWS = 40u;
const SUPPORT_ROWS = 10u;
// Higher up, a support's shadow has blurred away.
const SUPPORT_REACH = 60.0;
const DARKEST = 0.86;

// A corner of a strip, which lies square to the sunlight. Lengths are in metres.
struct Caster {
  position: vec3f,
  // From the strip's middle line, and from its middle along it.
  at: vec2f,
  // The shadow is a rounded box of this half width and half length, and this radius at the corners.
  body: vec3f,
  blur: f32,
  // The track's body is its spine. These are how far its sideways and its up point across the strip, its slats
  // so far, and the share of its length that they cover.
  ladder: vec4f,
  strength: f32,
}

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  // The place, the blur and the strength.
  @location(1) at: vec4f,
  @location(2) body: vec3f,
  @location(3) ladder: vec4f,
}

// Half the width of the penumbra. The waves scatter the light, so it grows with the height.
fn blurAt(position: vec3f) -> f32 {
  return min(0.02 + 0.011 * (position.y - relief.crest + 0.5 * DUNE_DEPTH), 1.2);
}

// A pixel's width where a point's shadow falls. No edge is sharper, and no shadow thinner.
fn pixelUnder(position: vec3f) -> f32 {
  return max(pixelAt(position - TO_SUN * (position.y - relief.crest) / TO_SUN.y), 0.0);
}

fn squareToSun(direction: vec3f) -> vec3f {
  return normalize(cross(direction, TO_SUN) + vec3f(0.6e-5, 0.0, 0.8e-5));
}

fn trackCaster(quad: u32, corner: vec2f) -> Caster {
  let share = (f32(quad) + corner.y) / f32(shadows.trackQuads);
  let place = placeAlong(share);
  let across = squareToSun(place.axes[2]);
  let pixel = pixelUnder(place.position);
  let blur = blurAt(place.position) + pixel;
  let x = (2.0 * corner.x - 1.0) * (1.0 + blur + pixel);
  let lean = (across * place.axes).xy;

  // Seen from the sun, the slats are askew and closer together.
  let forward = cross(TO_SUN, across);
  let slatsPerMetre = f32(plan.slats) / (f32(plan.steps) * plan.spacing * max(dot(place.axes[2], forward), 0.2));
  let skew = dot(place.axes[0], forward) * lean.x / (lean.x * lean.x + 0.02);
  let slats = share * f32(plan.slats) - (x - SLAT.y * lean.y) * skew * slatsPerMetre;
  let ladder = vec4f(lean, slats, 2.0 * SLAT.z * slatsPerMetre);
  return Caster(place.position + x * across, vec2f(x - SPINE.y * lean.y, 0.0), vec3f(SPINE.z + 0.6 * pixel, 1e6, 0.0), blur, ladder, 1.0);
}

fn tunnelCaster(quad: u32, corner: vec2f) -> Caster {
  let cell = vec2f(vec2u(quad % TUNNEL_COLUMNS, quad / TUNNEL_COLUMNS)) + corner;
  // The first and last rows lie past the ends.
  let share = saturate((cell.y - 1.0) / f32(TUNNEL_ROWS - 2u));
  let past = cell.y - 1.0 - share * f32(TUNNEL_ROWS - 2u);
  let steps = share * f32(plan.tunnelSteps);
  let place = placeAt(plan.tunnelStart + u32(steps), fract(steps));
  let axis = place.position + TUNNEL_AXIS * place.axes[1];
  let across = squareToSun(place.axes[2]);
  let blur = 2.0 * blurAt(axis) + pixelUnder(axis);
  let x = (2.0 * cell.x / f32(TUNNEL_COLUMNS) - 1.0) * (TUNNEL_RADIUS + blur);
  // Seen from the sun, each mouth is an ellipse.
  let mouth = TUNNEL_RADIUS * abs(dot(place.axes[2], TO_SUN));
  let y = round(past) * (mouth + blur);
  let metres = f32(plan.tunnelSteps) * plan.spacing;
  let body = vec3f(TUNNEL_RADIUS, 0.5 * metres + mouth, mouth);
  return Caster(axis + x * across + y * cross(TO_SUN, across), vec2f(x, (share - 0.5) * metres + y), body, blur, vec4f(0.0), 1.0);
}

fn supportCaster(quad: u32, corner: vec2f) -> Caster {
  let top = supportTop(quad / SUPPORT_ROWS);
  let foot = floorHeight(top.xz);
  let height = (f32(quad % SUPPORT_ROWS) + corner.y) / f32(SUPPORT_ROWS) * min(top.y - foot, SUPPORT_REACH);
  let axis = vec3f(top.x, foot + height, top.z);
  let radius = mix(0.2 + 0.007 * min(top.y - foot, 60.0), 0.15, height / (top.y - foot));
  let blur = 0.03 + 0.012 * height + pixelUnder(axis);
  let x = (2.0 * corner.x - 1.0) * (radius + blur);
  let strength = 1.0 - smoothstep(0.7, 1.0, height / SUPPORT_REACH);
  return Caster(axis + x * squareToSun(vec3f(0.0, 1.0, 0.0)), vec2f(x, 0.0), vec3f(radius, 1e6, 0.0), blur, vec4f(0.0), strength);
}

// One quad for a small thing, whose shadow has the half width and half length `size`.
fn blobCaster(centre: vec3f, across: vec3f, size: vec2f, blur: f32, strength: f32, corner: vec2f) -> Caster {
  let at = (2.0 * corner - 1.0) * (size + blur);
  return Caster(centre + at.x * across + at.y * cross(TO_SUN, across), at, vec3f(size, min(size.x, size.y)), blur, vec4f(0.0), strength);
}

fn reefCaster(item: u32, corner: vec2f) -> Caster {
  let plot = plotOf(item);
  let radius = plot.size * select(select(0.9, 1.3, plot.kind == CORAL), 1.95, plot.kind == ROCK);
  let centre = vec3f(plot.at.x, floorHeight(plot.at) + 0.95 * plot.size, plot.at.y);
  return blobCaster(centre, squareToSun(vec3f(0.0, 1.0, 0.0)), radius * vec2f(1.0, 0.9), 0.55 * plot.size + 1e-3, select(0.5, 0.9, plot.kind <= CORAL), corner);
}

fn carCaster(corner: vec2f) -> Caster {
  let centre = (car.toWorld * vec4f(0.0, 0.55, 0.3, 1.0)).xyz;
  let forward = car.toWorld[2].xyz;
  let size = vec2f(0.72, 0.6 + 1.25 * length(cross(forward, TO_SUN)));
  return blobCaster(centre, squareToSun(forward), size, blurAt(centre) + pixelUnder(centre), 1.0, corner);
}

fn casterOf(item: u32, corner: vec2f) -> Caster {
  let tunnelStart = shadows.trackQuads;
  let supportStart = tunnelStart + shadows.tunnelQuads;
  let reefStart = supportStart + shadows.supportQuads;
  if item < tunnelStart {
    return trackCaster(item, corner);
  }
  if item < supportStart {
    return tunnelCaster(item - tunnelStart, corner);
  }
  if item < reefStart {
    return supportCaster(item - supportStart, corner);
  }
  if item < reefStart + CELLS * CELLS {
    return reefCaster(item - reefStart, corner);
  }
  return carCaster(corner);
}

// Where the sunlight through a point meets the floor. It is steeper than any slope, so guesses close in quickly.
fn landing(position: vec3f) -> vec3f {
  var hit = vec3f(position.x, relief.crest - 0.5 * DUNE_DEPTH, position.z);
  // Far off, the first is good to a few pixels.
  let guesses = select(4, 1, pixelUnder(position) > 3.0 || distance(hit, frame.eye) > HIDDEN * sight(FLOOR_CLEARING) + position.y - hit.y);
  for (var guess = 0; guess < guesses; guess++) {
    let at = position.xz - TO_SUN.xz * (position.y - hit.y) / TO_SUN.y;
    hit = vec3f(at.x, floorHeight(at), at.y);
  }
  return hit;
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let caster = casterOf(item, vec2f(quadCorner(corner)));
  let position = landing(caster.position);
  // The floor's triangles only approach its true shape, so a shadow is drawn a little nearer the eye.
  let clip = toClip(mix(position, frame.eye, 0.08));
  return Varyings(clip, position, vec4f(caster.at, caster.blur, caster.strength * f32(!isEyeBuried())), caster.body, caster.ladder);
}

// How much of the sun a bar hides, at `x` from its middle.
fn bar(x: f32, halfWidth: f32, blur: f32) -> f32 {
  return smoothstep(-blur, blur, x + halfWidth) - smoothstep(-blur, blur, x - halfWidth);
}

// The light that gets past the rails and the slats, at `x` from the spine.
fn pastLadder(x: f32, ladder: vec4f, blur: f32) -> f32 {
  let centred = x + SPINE.y * ladder.y;
  let rails = bar(abs(centred) - RAIL.x * abs(ladder.x), RAIL.z, blur);
  let duty = min(ladder.w, 1.0);
  let slatBlur = max(blur * ladder.w / (2.0 * SLAT.z), 1e-3);
  let slat = mix(bar(fract(ladder.z) - 0.5, 0.5 * duty, slatBlur), duty, smoothstep(0.3, 0.6, slatBlur));
  return (1.0 - rails) * (1.0 - slat * bar(centred - SLAT.y * ladder.y, SLAT.x * abs(ladder.x) + 0.05, blur));
}

fn fragment(in: Varyings) -> vec4f {
  let blur = max(in.at.z, 1e-3);
  // How far the outline is from the middle line here, which is less than the half width only round the ends.
  let intoEnd = max(abs(in.at.y) - in.body.y + in.body.z, 0.0);
  let straight = in.body.x - in.body.z;
  let out = length(vec2f(max(abs(in.at.x) - straight, 0.0), intoEnd)) + min(abs(in.at.x), straight);
  var light = 1.0 - bar(out, in.body.x, blur);
  if in.ladder.w > 0.0 {
    light *= pastLadder(in.at.x, in.ladder, blur);
  }
  // Sand with no sun on it, and so no caustics, is laid over the floor.
  let offset = in.position - frame.eye;
  return fogged(SHADED_SAND, normalize(offset), length(offset), FLOOR_CLEARING) * DARKEST * saturate(in.at.w * (1.0 - light));
}
