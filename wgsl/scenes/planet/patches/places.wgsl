// The atlas of places.
import package::scenes::planet::patches::grid::siteOf;
import package::scenes::planet::patches::place::placeOf;

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  return bitcast<vec4u>(placeOf(site.point, site.level));
}
