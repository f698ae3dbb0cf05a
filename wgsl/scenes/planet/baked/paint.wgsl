// A vertex's linear colour. Alpha is 0 at sea and 1 on land.
import package::lib::table::recordAt;
import package::scenes::planet::palette::groundColour;
import package::scenes::planet::style::{SOLID, style};
import package::scenes::planet::terrain::vertices;

fn record(cell: vec2u) -> vec4f {
  let ground = groundColour(recordAt(vertices, vec2i(cell)));
  let isSea = ground.a == 0.0 && style.colouring != SOLID;
  return select(vec4f(ground.rgb, 1.0), vec4f(style.sea, 0.0), isSea);
}
