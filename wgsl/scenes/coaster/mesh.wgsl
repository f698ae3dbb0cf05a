// Builds the track's vertices from its frames. A record is a position and a packed normal.
import package::lib::sphere::onCircle;
import package::lib::table::{LIST_WIDTH, packNormal};
import package::scenes::coaster::plan::{BEAM_RINGS, RAIL, SIDES, SLAT, SPINE, TUBES, placeAlong, plan, supportTop};

// A ring round the third axis. An end ring shrinks to a point, which closes the tube.
fn ringVertex(centre: vec3f, axes: mat3x3f, radii: vec2f, side: u32, isEnd: bool) -> vec4u {
  let around = onCircle((f32(side) + 0.5) * (2.0 / f32(SIDES)) - 1.0);
  let position = centre + axes * vec3f(around * radii * f32(!isEnd), 0.0);
  return vec4u(bitcast<vec3u>(position), packNormal(normalize(axes * vec3f(around / radii, 0.0))));
}

fn record(cell: vec2u) -> vec4u {
  let index = cell.y * LIST_WIDTH + cell.x;
  let side = index % SIDES;
  let ring = index / SIDES;
  let tubeRings = plan.links + 3u;
  if ring < TUBES * tubeRings {
    let tube = ring / tubeRings;
    let link = ring % tubeRings;
    let place = placeAlong(f32(clamp(link, 1u, plan.links + 1u) - 1u) / f32(plan.links));
    let section = select(RAIL * vec3f(select(1.0, -1.0, tube == 1u), 1.0, 1.0), SPINE, tube == 2u);
    let centre = place.position + place.axes * vec3f(section.xy, 0.0);
    return ringVertex(centre, place.axes, section.zz, side, link == 0u || link == tubeRings - 1u);
  }

  let beam = (ring - TUBES * tubeRings) / BEAM_RINGS;
  let station = (ring - TUBES * tubeRings) % BEAM_RINGS;
  let isFar = station >= 2u;
  let isEnd = station == 0u || station == 3u;
  if beam < plan.slats {
    let place = placeAlong((f32(beam) + 0.5) / f32(plan.slats));
    let centre = place.position + place.axes * vec3f(select(-SLAT.x, SLAT.x, isFar), SLAT.y, 0.0);
    return ringVertex(centre, mat3x3f(place.axes[1], place.axes[2], place.axes[0]), vec2f(0.1, SLAT.z), side, isEnd);
  }
  let top = supportTop(beam - plan.slats);
  let upright = mat3x3f(0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0);
  let foot = vec3f(top.x, plan.floor, top.z);
  return ringVertex(select(foot, top, isFar), upright, vec2f(select(0.2 + 0.008 * min(top.y - plan.floor, 60.0), 0.15, isFar)), side, isEnd);
}
