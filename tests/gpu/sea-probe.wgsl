// The coaster's own vertices, each with the height of the floor under it. Parts 0 to 3 are of the fish, the reef,
// the floor and the tunnel. Part 4 is the tunnel's normals, and 5 the floor under some given points.
import package::lib::table::listed;
import package::scenes::coaster::fish::fishVertex;
import package::scenes::coaster::floor::{SECTORS, floorVertex};
import package::scenes::coaster::plots::plotOf;
import package::scenes::coaster::reef::{REEF_COLUMNS, REEF_ROWS, reefVertex};
import package::scenes::coaster::relief::floorHeight;
import package::scenes::coaster::tunnel::{TUNNEL_SIDES, vertex as tunnelVertex};

struct Probe {
  // From the number of one fish that is read to the next.
  stride: u32,
}

var<uniform> probe: Probe;
var points: texture_2d<u32>;

fn pointOf(index: u32, part: u32) -> vec3f {
  if part == 0u {
    // A prime step goes through all of a fish's corners.
    return fishVertex(index * probe.stride, index * 37u % 192u).position;
  }
  if part == 1u {
    return reefVertex(plotOf(index / 8u), select(index % 8u * 6u, (REEF_COLUMNS * REEF_ROWS - 4u + index % 4u) * 6u + 2u, index % 8u >= 4u)).position;
  }
  if part == 2u {
    return floorVertex(index / SECTORS, index % SECTORS * 6u);
  }
  if part == 5u {
    return listed(points, index).xyz;
  }
  let corner = tunnelVertex(index / TUNNEL_SIDES, index % TUNNEL_SIDES * 6u);
  return select(corner.position, corner.normal, part == 4u);
}

fn record(index: u32, part: u32) -> vec4f {
  let point = pointOf(index, part);
  return vec4f(point, floorHeight(point.xz));
}
