// A block of rounded lumps that repeats on every axis: three octaves of Worley's noise.
import package::lib::hash::{inCube, scramble};
import package::scenes::planet::sky::clouds::BLOCK_SIDE;

// The squared distance to the nearest of some points, one in each of `count`³ cells.
fn toNearest(place: vec3f, count: f32) -> f32 {
  let at = place * count;
  var nearest = 0.8;
  for (var neighbour = 0u; neighbour < 27u; neighbour++) {
    // The halves keep a GPU's inexact division away from whole numbers.
    let cell = floor(at) - 1.0 + floor((f32(neighbour) + 0.5) / vec3f(1.0, 3.0, 9.0) % 3.0);
    let wrapped = cell - count * floor((cell + 0.5) / count);
    let key = scramble(u32(dot(wrapped, vec3f(1.0, 32.0, 1024.0)) + 32768.0 * count));
    let away = cell + 0.5 + 0.5 * inCube(key) - at;
    nearest = min(nearest, dot(away, away));
  }
  return nearest;
}

fn record(cell: vec2u) -> vec4u {
  let place = vec3f(vec3u(cell.x % BLOCK_SIDE, cell.x / BLOCK_SIDE, cell.y)) / f32(BLOCK_SIDE);
  let lumps = vec3f(toNearest(place, 4.0), toNearest(place, 9.0), toNearest(place, 17.0));
  let billow = dot(0.3 - lumps, vec3f(1.4, 0.95, 0.6));
  return vec4u(u32(saturate(0.5 + 0.5 * billow) * 65535.0));
}
