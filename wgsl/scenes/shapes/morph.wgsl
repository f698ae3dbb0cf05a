// A marker flies a cubic Bézier from its cell in one shape to its cell in the next, with hashed handles, and a current
// carries it on the way. A family is a small patch of every shape. With PAINTED, cells can have colours of their own.
import package::lib::colour::toSrgb;
import package::lib::frame::frame;
import package::lib::hash::{CUBE_SCALE, cubeBits};
import package::lib::marker::Marker;
import package::lib::palette::palette;
import package::lib::shape::{CENTRE_SCALE, EDGE_SCALE, ON_DARK, ON_LIGHT, cellCentre, cellColour, withinCell};
import package::lib::time::Time;
import package::scenes::shapes::current::{breathe, onTurn, part, swirl};
import package::scenes::shapes::playback::{morphAt, stepAt};
import package::scenes::shapes::settings::{TOUCHES, shapes};
import package::scenes::shapes::table::{recordOf, rowsOf};

// The share of a flight by which the right end leaves after the left.
const STAGGER = 0.35;
// How far the widest markers stray from the current, in mid-flight and at rest.
const FLIGHT_SPRAY = 0.2;
const REST_SPRAY = 0.001;
// The same, for each unit that the pointer has pushed them.
const TOUCH_SPRAY = 1.3;
// All of them stray by this share of that, which the current draws out into threads.
const THREAD_SHARE = 0.14;
const THREAD_SCALE = THREAD_SHARE / CENTRE_SCALE;
// It draws a patch out to at most this, or the patch's straight line would leave the curve.
const MOST_STRETCH = 5.0;

// Of a patch's two shapes, it is nearer to one.
struct Flight {
  // The `rowsOf` the near shape and of the far one.
  rows: vec4u,
  farShare: f32,
  // How far its markers run ahead or behind.
  lag: f32,
  cellScale: f32,
  // The weights of a marker's two handles.
  handles: vec2f,
  // The current, as a linear map from the units of a record.
  slope: mat3x3f,
  offset: vec3f,
  colour: vec3f,
  @if(PAINTED) flags: u32,
  @if(PAINTED) darkest: f32,
  // A marker has the far cell's colour if its chance, times x, is below y.
  @if(PAINTED) farColour: vec2f,
}

// From -1 at a shape's top left to 1 at its bottom right.
fn sweep(at: vec3f, shape: vec4f) -> f32 {
  return (at.x - 0.5 * at.y) * shape.w;
}

fn patchCentre(id: u32, shape: vec4f) -> vec3f {
  return cellCentre(recordOf(id, rowsOf(id, shape.x, shape.y))) * CENTRE_SCALE;
}

fn limited(slope: mat3x3f) -> mat3x3f {
  let squares = dot(slope[0], slope[0]) + dot(slope[1], slope[1]) + dot(slope[2], slope[2]);
  return slope * min(MOST_STRETCH * inverseSqrt(squares), 1.0);
}

// The palette runs along the shape and sways. As light, a sheen passes over it too.
fn patchColour(along: f32, life: f32) -> vec3f {
  let liveliness = min(shapes.wander, 1.0);
  let sway = liveliness * onTurn(0.35 * along - life);
  let sheen = select(1.0 - 0.2 * (liveliness - sway.x), 1.0, frame.isInk != 0u);
  return sheen * palette(0.5 + 0.55 * along + 0.08 * sway.y);
}

fn family(id: u32, time: Time) -> Flight {
  let step = stepAt(time);
  let life = fract(step * shapes.ripplesPerStep);
  let morph = morphAt(step);
  let leg = u32(morph) % shapes.length;
  let origin = shapes.list[leg];
  let goal = shapes.list[(leg + 1u) % shapes.length];
  let start = patchCentre(id, origin);
  let end = patchCentre(id, goal);

  let delay = STAGGER * saturate(0.5 + 0.5 * sweep(start, origin));
  let t = smoothstep(0.0, 1.0 - STAGGER, fract(morph) - delay);
  let strength = shapes.swirl * 4.0 * t * (1.0 - t);
  let centre = mix(start, end, t);
  var point = breathe(swirl(centre, strength, leg, t), shapes.wander, life);
  for (var touch = 0; touch < TOUCHES && shapes.touches[touch].z > 0.0; touch++) {
    point = part(point, shapes.touches[touch].xyz);
  }
  let slope = limited(point.slope);
  let stir = (REST_SPRAY * shapes.wander * shapes.wander + TOUCH_SPRAY * point.pushed) * onTurn(2.0 * life);
  let colour = patchColour(mix(sweep(start, origin), sweep(end, goal), t), life);

  var flight: Flight;
  let near = select(origin, goal, t > 0.5);
  let far = select(goal, origin, t > 0.5);
  flight.rows = vec4u(rowsOf(id, near.x, near.y), rowsOf(id, far.x, far.y));
  flight.farShare = min(t, 1.0 - t);
  // Without this a shape would break up in blocks, where the two curves part ways.
  flight.lag = min(shapes.swirl, 1.0) * flight.farShare * abs(1.0 - 2.0 * t) * CUBE_SCALE;
  // A marker's place within its cell fades out by half way, so only the near cell's edges are needed.
  flight.cellScale = abs(1.0 - 2.0 * t) * near.z * (EDGE_SCALE / CENTRE_SCALE * CUBE_SCALE);
  flight.handles = (FLIGHT_SPRAY * strength * vec2f(1.0 - t, t) + stir) * (THREAD_SCALE * CUBE_SCALE);
  flight.slope = slope * CENTRE_SCALE;
  flight.offset = point.at - slope * centre;
  @if(!PAINTED) flight.colour = colour;
  @if(PAINTED) {
    flight.colour = 255.0 * toSrgb(colour);
    let byBlend = select(ON_DARK, ON_LIGHT, frame.isInk != 0u);
    flight.flags = select(0u, byBlend, shapes.keepsColours != 0u || frame.isPaletteChosen == 0u);
    flight.darkest = select(shapes.darkestLight, 0.0, frame.isInk != 0u);
    flight.farColour = vec2f(select(CUBE_SCALE, -CUBE_SCALE, t > 0.5), 2.002 * flight.farShare - 1.001);
  }
  return flight;
}

// Each marker changes colour at a moment of its own, which together makes a blend.
@if(PAINTED)
fn ownColour(flight: Flight, near: u32, far: u32, chance: f32) -> vec3f {
  let bytes = select(near, far, chance * flight.farColour.x < flight.farColour.y);
  let encoded = cellColour(bytes, flight.flags, flight.colour);
  // Within two levels of the sRGB curve, and it needs no `pow`.
  const TERMS = vec3f(0.045, 0.545, 0.41) / vec3f(255.0, 65025.0, 16581375.0);
  let colour = encoded * (TERMS.x + encoded * (TERMS.y + encoded * TERMS.z));
  return colour + max(flight.darkest - (colour.r + colour.g + colour.b), 0.0) * (1.0 / 3.0);
}

fn marker(flight: Flight, index: u32) -> Marker {
  let near = recordOf(index, flight.rows.xy);
  let far = recordOf(index, flight.rows.zw);
  // The fraction of the plastic number's inverse, whose multiples spread evenly.
  let key = index * 0xc13fa9a9u;
  let random = cubeBits(key);
  let centre = cellCentre(near);
  let share = flight.farShare + flight.lag * random.z;
  let straight = centre + share * (cellCentre(far) - centre) + withinCell(near, flight.cellScale * random.xy);

  let stray = flight.handles.x * random.zxy + flight.handles.y * random.yzx;
  // Most keep close to the current, and a few spray wide.
  let chance = f32(bitcast<i32>(key)) * CUBE_SCALE;
  let cubed = chance * chance * chance;
  let position = flight.slope * (straight + stray) + flight.offset + stray * (cubed * cubed * (1.0 / THREAD_SCALE));
  @if(PAINTED) return Marker(position, ownColour(flight, near.w, far.w, random.x));
  @if(!PAINTED) return Marker(position, flight.colour);
}
