// The track's mesh. Part 0 is a vertex's position, 1 its normal, 2 a triangle's vertices, and 3 a colour.
import package::lib::table::{listedBits, unpackNormal};
import package::scenes::coaster::plan::SIDES;
import package::scenes::coaster::rails::{ringColour, vertexOfBand, vertices};

fn record(index: u32, part: u32) -> vec4u {
  if part == 2u {
    let band = index / (2u * SIDES);
    let corner = index % (2u * SIDES) * 3u;
    return vec4u(vertexOfBand(band, corner), vertexOfBand(band, corner + 1u), vertexOfBand(band, corner + 2u), 0u);
  }
  let record = listedBits(vertices, index);
  let normalOrColour = select(ringColour(index / SIDES), vec4f(normalize(unpackNormal(record.w)), 0.0), part == 1u);
  return select(bitcast<vec4u>(normalOrColour), record, part == 0u);
}
