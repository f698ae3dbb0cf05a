// Conditions on each of nine uniforms. With a buffer for each, these crash Mesa 22's software Vulkan driver.
struct Rule {
  steps: u32,
  limit: u32,
}

var<uniform> a: Rule;
var<uniform> b: Rule;
var<uniform> c: Rule;
var<uniform> d: Rule;
var<uniform> e: Rule;
var<uniform> f: Rule;
var<uniform> g: Rule;
var<uniform> h: Rule;
var<uniform> i: Rule;

fn follow(steps: u32, limit: u32, start: u32) -> u32 {
  var value = start;
  for (var step = 0u; step < steps; step++) {
    value = 3u * value + step;
  }
  if limit > 5u {
    value /= limit;
  }
  return value;
}

fn record(index: u32, part: u32) -> vec4u {
  let first = follow(a.steps, a.limit, follow(b.steps, b.limit, follow(c.steps, c.limit, index)));
  let second = follow(d.steps, d.limit, follow(e.steps, e.limit, follow(f.steps, f.limit, index)));
  let third = follow(g.steps, g.limit, follow(h.steps, h.limit, follow(i.steps, i.limit, index)));
  return vec4u(first, second, third, index);
}
