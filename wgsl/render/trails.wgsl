// Trails are drawn in two steps, through a table that has each one's points in a row, newest first.
const TABLE_WIDTH = 2048u;

// The trails that the table holds now.
struct Trails {
  first: u32,
  count: u32,
  // One marker in so many has a trail, and it carries the light of them all.
  stride: u32,
  markers: u32,
  seconds: f32,
  // The straight pieces of each trail.
  links: u32,
  // How often each trail is drawn, through different places on the aperture.
  samples: u32,
  // The share of a whole marker that a pixel's length adds, at the head.
  weight: f32,
  // The length of a link at the speed that the exposure assumes.
  linkPixels: f32,
}

var<uniform> trails: Trails;

// `paint` is a colour and a weight. Their roots go in a byte each, which leaves dark values some precision.
fn packPoint(position: vec3f, paint: vec4f) -> vec4u {
  let bytes = vec4u(round(255.0 * sqrt(saturate(paint)))) << vec4u(0u, 8u, 16u, 24u);
  return vec4u(bitcast<vec3u>(position), bytes.x | bytes.y | bytes.z | bytes.w);
}

fn unpackPaint(bits: u32) -> vec4f {
  let roots = vec4f((vec4u(bits) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
  return roots * roots;
}
