// The kernel. It runs once for each cell, and again only when the uniform changes.
import midge::lib::noise::fractal;

struct Island {
  seed: f32,
  height: f32,
  side: f32,
}

var<uniform> island: Island;

fn heightAt(place: vec2f) -> f32 {
  let hills = fractal(vec3f(2.5 * place, 7.0 * island.seed), 6u, 0.0);
  return max(island.height * (0.7 + 0.45 * hills - 1.4 * dot(place, place)), 0.0);
}

// A record is the surface's normal, and then its height.
fn record(cell: vec2u) -> vec4f {
  let place = 2.0 * vec2f(cell) / (island.side - 1.0) - 1.0;
  let step = vec2f(0.005, 0.0);
  let here = heightAt(place);
  return vec4f(normalize(vec3f(here - heightAt(place + step), step.x, here - heightAt(place + step.yx))), here);
}
