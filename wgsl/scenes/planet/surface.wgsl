// Draws the planet plainly, one triangle an item: a numbered level, or with PATCHES the tiles of a frame.
import package::lib::colour::toDisplay;
import package::lib::frame::frame;
import package::lib::hash::childKey;
import package::lib::table::recordAt;
import package::scenes::planet::fixed::toFixed;
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::palette::{groundColour, triangleColour};
import package::scenes::planet::patches::ground::{groundCorner, squareOfTriangle};
import package::scenes::planet::sky::light::{expose, hazeTo};
import package::scenes::planet::style::{BY_NORMAL, BY_TRIANGLE, BY_VERTEX, style};
import package::scenes::planet::terrain::{flooded, terrain, vertices};
import package::scenes::planet::viewpoint::{clipAt, fromEye, toWorld, viewpoint};

@if(!PATCHES)
var normals: texture_2d<u32>;

const SUNLIGHT = vec3f(1.25, 1.17, 1.05);
const STARLIGHT = vec3f(0.016, 0.02, 0.034);

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the eye.
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  // Alpha is 1 at a vertex above the sea, so it is 0 only across a triangle wholly at sea level.
  @location(2) colour: vec4f,
  @location(3) barycentric: vec2f,
}

fn shaded(offset: vec3f, normal: vec3f, record: vec4f, triangle: u32, corner: u32) -> Varyings {
  let colour = select(groundColour(record), triangleColour(triangle), style.colouring == BY_TRIANGLE);
  return Varyings(clipAt(offset), offset, normal, colour, vec2f(f32(corner == 1u), f32(corner == 2u)));
}

@if(!PATCHES)
fn vertex(triangle: u32, corner: u32) -> Varyings {
  let cell = cellOfCorner(triangle, corner, terrain.level);
  let record = recordAt(vertices, cell);
  let offset = fromEye(toFixed(flooded(record.xyz) / viewpoint.stretch), vec3f(0.0));
  return shaded(offset, recordAt(normals, cell).xyz, record, triangle, corner);
}

@if(PATCHES)
fn vertex(triangle: u32, corner: u32) -> Varyings {
  let ground = groundCorner(triangle, corner);
  let radius = ground.height + select(1.0, terrain.seaLevel, terrain.seaLevel > 0.0);
  let record = vec4f(ground.up * radius * viewpoint.stretch, ground.relief.mottle);
  // The triangle's number changes from frame to frame, but its place on the grid does not.
  let square = vec2u(squareOfTriangle(triangle).xy);
  let key = childKey(square.x, 2u * square.y + (triangle & 1u));
  let isFlooded = terrain.seaLevel > 0.0 && ground.height < 0.0;
  return shaded(ground.offset, select(ground.normal, ground.up, isFlooded), record, key, corner);
}

fn sunlit(colour: vec3f, normal: vec3f, up: vec3f, toEye: vec3f, gloss: f32) -> vec3f {
  // The planet shades its own night side, whichever way a slope faces.
  let day = smoothstep(-0.3, 0.05, dot(up, viewpoint.toSun));
  let sun = SUNLIGHT * day * max(dot(normal, viewpoint.toSun), 0.0);
  // A long-tailed highlight, as on ruffled water.
  let offGlint = 1.0 + 70.0 * (1.0 - dot(normal, normalize(viewpoint.toSun + toEye + 1e-6)));
  let glint = vec3f(0.7, 0.9, 1.0) / (offGlint * offGlint);
  return colour * (sun + STARLIGHT * (1.5 + dot(normal, toEye))) + sun * gloss * glint;
}

// The haze is found for each pixel, since a mesh can have far more vertices than that, or far too few.
@if(AIR)
fn seen(light: vec3f, offset: vec3f) -> vec3f {
  let haze = hazeTo(offset);
  return expose(light * haze.through + haze.added);
}

@if(!AIR)
fn seen(light: vec3f, offset: vec3f) -> vec3f {
  return toDisplay(light);
}

fn fragment(in: Varyings) -> vec4f {
  let position = viewpoint.eye + in.offset;
  let up = normalize(position / (viewpoint.stretch * viewpoint.stretch));
  let toEye = normalize(-in.offset);
  // Scaled up, so that the cross product of two tiny steps does not underflow.
  let enlarged = 1e4 / length(in.offset);
  let facet = normalize(cross(dpdx(in.offset) * enlarged, dpdy(in.offset) * enlarged) + 1e-9 * up);
  let sides = vec3f(in.barycentric, 1.0 - in.barycentric.x - in.barycentric.y);
  let toSides = sides / max(fwidth(sides), vec3f(1e-6));

  let isSea = in.colour.a == 0.0 && style.colouring == BY_VERTEX;
  // A coastal vertex's normal leans with the land, but the sea beside it is level.
  let smoothed = select(normalize(in.normal), up, isSea);
  let normal = select(smoothed, faceForward(facet, -toEye, facet), style.isFaceted != 0u);

  var light = select(max(in.colour.rgb, vec3f(0.0)), style.sea, isSea);
  if style.isLit != 0u {
    light = sunlit(light, normal, up, toEye, select(0.0, 0.2, isSea));
  }
  let shown = select(seen(light, in.offset), 0.5 + 0.5 * toWorld(normal), style.colouring == BY_NORMAL);
  let wire = saturate(0.5 + 0.5 * frame.pixelRatio - min(toSides.x, min(toSides.y, toSides.z)));
  return vec4f(select(shown, mix(0.3 * shown, 0.35 + 0.65 * shown, wire), style.isWireframe != 0u), 1.0);
}
