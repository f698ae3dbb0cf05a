// Ten uniforms, and one of over a kilobyte with a gap in it.
struct Large {
  m0: mat4x4f, m1: mat4x4f, m2: mat4x4f, m3: mat4x4f, m4: mat4x4f, m5: mat4x4f,
  m6: mat4x4f, m7: mat4x4f, m8: mat4x4f, m9: mat4x4f, m10: mat4x4f, m11: mat4x4f,
  m12: mat4x4f, m13: mat4x4f, m14: mat4x4f, m15: mat4x4f, m16: mat4x4f,
  before: f32,
  @align(32) last: f32,
}

struct Small {
  value: f32,
}

var<uniform> large: Large;
var<uniform> a: Small;
var<uniform> b: Small;
var<uniform> c: Small;
var<uniform> d: Small;
var<uniform> e: Small;
var<uniform> f: Small;
var<uniform> g: Small;
var<uniform> h: Small;
var<uniform> i: Small;

fn record(index: u32, part: u32) -> vec4f {
  return vec4f(large.last, a.value + b.value + c.value + d.value + e.value + f.value + g.value, h.value, i.value);
}
