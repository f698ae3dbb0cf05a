// Draws items of a fixed number of vertices each. The subject has a struct `Varyings` with a position `clip`,
// `fn vertex(item: u32, corner: u32) -> Varyings` and `fn fragment(in: Varyings) -> vec4f`.

struct Items {
  first: u32,
  vertices: u32,
  // A scale and a shift for Y, which fit a band of the picture to the target.
  crop: vec2f,
}

var<uniform> items: Items;

@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> subject::Varyings {
  // The biggest draws are of single triangles, and dividing by a constant is only a multiplication.
  var item = index / 3u;
  if items.vertices != 3u {
    item = index / items.vertices;
  }
  var varyings = subject::vertex(items.first + item, index - item * items.vertices);
  varyings.clip.y = dot(items.crop, varyings.clip.yw);
  return varyings;
}

@fragment
fn fragmentMain(in: subject::Varyings) -> @location(0) vec4f {
  return subject::fragment(in);
}
