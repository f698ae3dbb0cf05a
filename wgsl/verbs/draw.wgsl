// Draws items of a fixed number of vertices each. The subject has a struct `Varyings`,
// `fn vertex(item: u32, corner: u32) -> Varyings` and `fn fragment(in: Varyings) -> vec4f`.

struct Items {
  first: u32,
  vertices: u32,
}

var<uniform> items: Items;

@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> subject::Varyings {
  return subject::vertex(items.first + index / items.vertices, index % items.vertices);
}

@fragment
fn fragmentMain(in: subject::Varyings) -> @location(0) vec4f {
  return subject::fragment(in);
}
