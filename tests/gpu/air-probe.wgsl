// The air's own functions, for rays of two records each: a start and a length, and then a direction.
import package::lib::table::listed;
import package::scenes::planet::sky::air::{scatter, sunlight};

var rays: texture_2d<u32>;

fn record(index: u32, part: u32) -> vec4f {
  let start = listed(rays, 2u * index);
  let ray = listed(rays, 2u * index + 1u);
  let found = scatter(start.xyz, ray.xyz, start.w, u32(ray.w), 1.0);
  let light = sunlight(abs(start.x), ray.x);
  return vec4f(select(select(found.through, found.added, part == 1u), select(found.halo, light, part == 3u), part >= 2u), 0.0);
}
