// The atlas of places.
import package::scenes::planet::craters::field::cratered;
import package::scenes::planet::patches::grid::siteOf;
import package::scenes::planet::patches::place::placeOf;

fn record(cell: vec2u) -> vec4u {
  let site = siteOf(cell);
  let place = placeOf(site.point, site.level);
  @if(CRATERS) let finished = cratered(place, site.level);
  @if(!CRATERS) let finished = place;
  return bitcast<vec4u>(finished);
}
