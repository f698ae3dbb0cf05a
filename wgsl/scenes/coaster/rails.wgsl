// Draws the track's mesh. An item is the band between two rings, of 6 vertices a side.
import package::lib::frame::pixelAt;
import package::lib::quad::quadCorner;
import package::lib::spline::{ControlPoints, catmullRom};
import package::lib::table::{listedBits, unpackNormal};
import package::scenes::coaster::plan::{BEAM_RINGS, SIDES, TUBES, plan};
import package::scenes::coaster::relief::{DUNE_DEPTH, relief};
import package::scenes::coaster::sea::{Solid, solid, submerged};

var vertices: texture_2d<u32>;

alias Varyings = Solid;

// A spline through five colours, run to its end and back as `share` goes from 0 to 1.
fn slatColour(share: f32) -> vec3f {
  var colours = array(vec3f(0.9, 0.05, 0.1), vec3f(1.0, 0.5, 0.02), vec3f(0.2, 0.8, 0.1), vec3f(0.02, 0.4, 1.0), vec3f(0.7, 0.1, 0.9));
  let at = 4.0 * (1.0 - abs(1.0 - 2.0 * fract(share)));
  let i = min(i32(at), 3);
  return saturate(catmullRom(ControlPoints(colours[abs(i - 1)], colours[i], colours[i + 1], colours[4 - abs(2 - i)]), at - f32(i)));
}

// Alpha is the gloss.
fn ringColour(ring: u32) -> vec4f {
  let tubeRings = plan.links + 3u;
  if ring < TUBES * tubeRings {
    return select(vec4f(0.8, 0.8, 0.78, 1.0), vec4f(0.95, 0.22, 0.04, 0.5), ring >= 2u * tubeRings);
  }
  let beam = (ring - TUBES * tubeRings) / BEAM_RINGS;
  return vec4f(select(slatColour(plan.rainbows * f32(beam) / f32(plan.slats)), vec3f(0.5, 0.52, 0.5), beam >= plan.slats), 0.2);
}

fn vertexOfBand(band: u32, corner: u32) -> u32 {
  // Each tube and beam has one more ring than it has bands.
  let tubeBands = plan.links + 2u;
  let piecesBefore = select(TUBES + (band - TUBES * tubeBands) / (BEAM_RINGS - 1u), band / tubeBands, band < TUBES * tubeBands);
  let quad = quadCorner(corner % 6u);
  return (band + piecesBefore + quad.y) * SIDES + (corner / 6u + quad.x) % SIDES;
}

fn vertex(band: u32, corner: u32) -> Varyings {
  let index = vertexOfBand(band, corner);
  let record = listedBits(vertices, index);
  var position = bitcast<vec3f>(record.xyz);
  // The mesh's supports end on one level. On screen they go on down, below the deepest trough.
  if position.y < plan.floor + 1.0 {
    position.y = relief.crest - DUNE_DEPTH;
  }
  let normal = unpackNormal(record.w);
  // Far off, the track thickens so as not to fall between the pixels.
  let thickening = max(select(0.25, 0.9, band < TUBES * (plan.links + 2u) + (BEAM_RINGS - 1u) * plan.slats) * pixelAt(position) - 0.07, 0.0);
  return solid(position + thickening * normal, normal, ringColour(index / SIDES));
}

fn fragment(in: Varyings) -> vec4f {
  return submerged(in);
}
