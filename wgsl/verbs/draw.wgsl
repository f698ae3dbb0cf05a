// Draws items of a fixed number of vertices each. The subject has a struct `Varyings` with a position `clip`,
// `fn vertex(item: u32, corner: u32) -> Varyings` and `fn fragment(in: Varyings) -> vec4f`.
// The subject sees depth run from 0 (near) to 1 (far). The depth buffer runs the other way, since floats are
// finest near 0, and perspective crowds nearly everything against the far end.

struct Items {
  first: u32,
  vertices: u32,
  // A scale and a shift for Y, which fit a band of the picture to the target.
  crop: vec2f,
  // Under perspective the reversed z is `x * w + y`. z is the rounding error of w at the layer's origin.
  depthFromW: vec3f,
  isMirrored: u32,
}

var<uniform> items: Items;

// Far away `w - z` is mostly rounding error. Where it agrees with the camera's own formula within that error,
// the formula is exact. Elsewhere the subject has picked a depth of its own, as a backdrop does.
fn reversedZ(clip: vec4f) -> f32 {
  let rounded = clip.w - clip.z;
  let exact = items.depthFromW.x * clip.w + items.depthFromW.y;
  return select(rounded, exact, abs(rounded - exact) <= 0x1p-22f * abs(clip.w) + items.depthFromW.z);
}

@vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> subject::Varyings {
  // The biggest draws are of single triangles, and dividing by a constant is only a multiplication.
  var item = vertex / 3u;
  var index = vertex;
  if items.isMirrored != 0u {
    // A mirror turns a triangle's winding round, and swapping two corners turns it back.
    index = 6u * item + 2u - vertex;
  }
  if items.vertices != 3u {
    item = index / items.vertices;
  }
  var varyings = subject::vertex(items.first + item, index - item * items.vertices);
  varyings.clip.y = dot(items.crop, varyings.clip.yw);
  varyings.clip.z = reversedZ(varyings.clip);
  return varyings;
}

// With DEPTH_ONLY the subject has `fn depth(in: Varyings) -> f32`, already reversed, in place of `fragment`.
@if(DEPTH_ONLY)
struct Covered {
  @location(0) colour: vec4f,
  @builtin(frag_depth) depth: f32,
}

@if(DEPTH_ONLY) @fragment
fn fragmentMain(in: subject::Varyings) -> Covered {
  return Covered(vec4f(0.0), subject::depth(in));
}

@if(!DEPTH_ONLY) @fragment
fn fragmentMain(in: subject::Varyings) -> @location(0) vec4f {
  var varyings = in;
  varyings.clip.z = 1.0 - in.clip.z;
  return subject::fragment(varyings);
}
