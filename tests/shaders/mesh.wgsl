struct Fill {
  value: vec3f,
}

var<uniform> fill: Fill;

fn record(cell: vec2u) -> vec4f {
  return vec4f(fill.value, 1.0);
}
