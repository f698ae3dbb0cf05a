// Conditions on each of nine uniforms. With a buffer for each, these crash Mesa 22's software Vulkan driver.
struct Rule {
  factor: u32,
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

fn follow(factor: u32, limit: u32, start: u32) -> u32 {
  var value = (start + 1u) * factor;
  // The driver notes where `limit` lies, out of bounds, and only then finds that the rest varies.
  while limit < value {
    value = value / 2u;
  }
  return value + start;
}

fn record(index: u32, part: u32) -> vec4u {
  let first = follow(a.factor, a.limit, follow(b.factor, b.limit, follow(c.factor, c.limit, index)));
  let second = follow(d.factor, d.limit, follow(e.factor, e.limit, follow(f.factor, f.limit, index)));
  let third = follow(g.factor, g.limit, follow(h.factor, h.limit, follow(i.factor, i.limit, index)));
  return vec4u(first, second, third, index);
}
