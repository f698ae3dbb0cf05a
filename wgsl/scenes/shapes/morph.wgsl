// A marker flies a cubic Bézier from its cell in one shape to its cell in the next, with hashed handles, and a current
// carries it on the way. A family is a small patch of every shape. With PAINTED, cells can have colours of their own.
import package::lib::colour::toSrgb;
import package::lib::frame::{frame, now};
import package::lib::hash::{CUBE_SCALE, cubeBits, scramble};
import package::lib::marker::{FAMILIES, Marker};
import package::lib::palette::palette;
import package::lib::shape::{EDGE_STEPS, ON_DARK, ON_LIGHT, PLACE_STEPS, cellCentre, cellColour, withinCell};
import package::lib::time::{Time, toSeconds};
import package::scenes::shapes::current::{TAU, breathe, part, swirl};
import package::scenes::shapes::settings::{TOUCHES, shapes};

// The share of a flight by which the right end leaves after the left.
const STAGGER = 0.35;
// How strong the current is in mid-flight and at rest, and how far markers stray from it.
const FLIGHT_CURRENT = 0.2;
const REST_CURRENT = 0.005;
const FLIGHT_SCATTER = 0.45;
const REST_SCATTER = 0.002;
// As light, no colour is darker, or a black part of a logo would vanish.
const DARKEST_LIGHT = 0.04;

var cells: texture_2d<u32>;

// Of its two shapes, the first is the one that it is nearer to.
struct Flight {
  // For each shape, its first row and a mask for the rest.
  rows: vec4u,
  // The current, as a linear map from the steps of a record.
  slope: mat3x3f,
  offset: vec3f,
  farShare: f32,
  cellScale: f32,
  // The weights of a marker's two hashed handles.
  handles: vec2f,
  colour: vec3f,
  @if(PAINTED) flags: u32,
  @if(PAINTED) darkest: f32,
}

// From -1 at a shape's top left to 1 at its bottom right.
fn sweep(at: vec3f, shape: vec4f) -> f32 {
  return (at.x - 0.5 * at.y) * shape.w;
}

fn patchCentre(id: u32, shape: vec4f) -> vec3f {
  return cellCentre(textureLoad(cells, vec2u(id, u32(shape.x)), 0)) / PLACE_STEPS;
}

fn rowsOf(shape: vec4f) -> vec2u {
  return vec2u(shape.xy) - vec2u(0u, 1u);
}

// Trails and the shutter ask for times a little before the frame's.
fn stepAt(time: Time) -> f32 {
  let present = now();
  let age = Time(present.seconds - time.seconds - u32(present.ticks < time.ticks), present.ticks - time.ticks);
  let step = shapes.step - toSeconds(age) * shapes.stepsPerSecond;
  return step - f32(shapes.length) * floor(step / f32(shapes.length));
}

fn morphAt(step: f32) -> f32 {
  let byClock = floor(step) + saturate((fract(step) - shapes.holdShare) / (1.0 - shapes.holdShare));
  return select(shapes.morph, byClock, shapes.morph < 0.0);
}

fn family(id: u32, time: Time) -> Flight {
  let step = stepAt(time);
  let morph = morphAt(step);
  let leg = u32(morph) % shapes.length;
  let origin = shapes.list[leg];
  let goal = shapes.list[(leg + 1u) % shapes.length];
  let start = patchCentre(id, origin);
  let end = patchCentre(id, goal);

  let delay = STAGGER * saturate(0.5 + 0.5 * sweep(start, origin));
  let t = saturate((fract(morph) - delay) / (1.0 - STAGGER));
  let eased = t * t * (3.0 - 2.0 * t);
  let bulge = 4.0 * eased * (1.0 - eased);
  let centre = mix(start, end, eased);

  let life = fract(step * shapes.ripplesPerStep);
  // Each flight meets other waves, and they move on as it goes, so no marker comes back the way that it went.
  let turns = f32(leg) * vec4f(0.38, 0.62, 0.24, 0.85) + eased * vec4f(-0.45, 0.35, 0.5, 0.3);
  var point = swirl(centre, FLIGHT_CURRENT * shapes.swirl * bulge, turns);
  point = breathe(point, REST_CURRENT * shapes.wander, life);
  for (var touch = 0; touch < TOUCHES && shapes.touches[touch].z > 0.0; touch++) {
    point = part(point, shapes.touches[touch].xyz);
  }

  let angle = TAU * (fract(2.0 * life) - 0.5);
  let stray = REST_SCATTER * shapes.wander + 0.5 * point.pushed;
  let handles = FLIGHT_SCATTER * shapes.swirl * bulge * vec2f(1.0 - eased, eased) + stray * vec2f(cos(angle), sin(angle));
  let shade = mix(sweep(start, origin), sweep(end, goal), eased);
  let colour = palette(0.5 + 0.55 * shade + 0.1 * shapes.wander * sin(TAU * (fract(0.4 * shade - life) - 0.5)));

  let isPastHalf = eased > 0.5;
  let near = select(origin, goal, isPastHalf);
  let farShare = min(eased, 1.0 - eased);
  var flight: Flight;
  flight.rows = vec4u(rowsOf(near), rowsOf(select(goal, origin, isPastHalf)));
  flight.slope = point.slope * (1.0 / PLACE_STEPS);
  flight.offset = point.at - point.slope * centre;
  flight.farShare = farShare;
  // A marker's place within its cell fades out by half way, so only one cell's edges are ever needed.
  flight.cellScale = (1.0 - 2.0 * farShare) * near.z * (PLACE_STEPS / EDGE_STEPS * CUBE_SCALE);
  flight.handles = handles * CUBE_SCALE;
  @if(!PAINTED) flight.colour = colour;
  @if(PAINTED) {
    flight.colour = 255.0 * toSrgb(colour);
    let byLook = select(ON_DARK, ON_LIGHT, frame.isInk != 0u);
    flight.flags = select(0u, byLook, shapes.keepsColours != 0u || frame.isPaletteChosen == 0u);
    flight.darkest = select(DARKEST_LIGHT, 0.0, frame.isInk != 0u);
  }
  return flight;
}

@if(PAINTED)
fn ownColour(flight: Flight, near: vec4u, far: vec4u) -> vec3f {
  let first = cellColour(near, flight.flags, flight.colour);
  let encoded = (first + flight.farShare * (cellColour(far, flight.flags, flight.colour) - first)) * (1.0 / 255.0);
  // This cubic is within a level of the sRGB curve, and needs no `pow`.
  let colour = encoded * (0.045 + encoded * (0.545 + encoded * 0.41));
  return colour + max(flight.darkest - (colour.r + colour.g + colour.b), 0.0);
}

fn marker(flight: Flight, index: u32) -> Marker {
  let column = index % FAMILIES;
  let row = index / FAMILIES;
  let near = textureLoad(cells, vec2u(column, flight.rows.x + (row & flight.rows.y)), 0);
  let far = textureLoad(cells, vec2u(column, flight.rows.z + (row & flight.rows.w)), 0);
  let key = scramble(index);
  let random = cubeBits(key);
  let centre = cellCentre(near);
  let straight = centre + flight.farShare * (cellCentre(far) - centre) + withinCell(near, flight.cellScale * random.xy);
  // Most keep close to the current, which draws its threads, and a few spray wide.
  let chance = f32(bitcast<i32>(key)) * CUBE_SCALE;
  let squared = chance * chance;
  let handles = flight.handles * (squared * squared * squared + 0.02);
  let position = flight.slope * straight + flight.offset + handles.x * random.zxy + handles.y * random.yzx;
  @if(PAINTED) return Marker(position, ownColour(flight, near, far));
  @if(!PAINTED) return Marker(position, flight.colour);
}
