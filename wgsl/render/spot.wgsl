// The Gaussian that spreads a marker's centre into a round spot, one axis at a time.
struct Spot {
  // In pixels, either side of the centre.
  reach: i32,
  // The weight one pixel from the centre, relative to the centre's.
  falloff: f32,
  // The centre's weight. All the weights add up to 1.
  peak: f32,
}

var<uniform> spot: Spot;

// Past the picture's edge lies its mirror image, so that spots there are as bright as the rest.
fn mirrored(place: i32, last: i32) -> i32 {
  return max(last - abs(last - abs(place)), 0);
}

// The same colour, with nothing over `limit`.
fn capped(light: vec4f, limit: f32) -> vec4f {
  return light * (limit / max(max(max(light.r, light.g), max(light.b, light.a)), limit));
}

// x is the weight at some distance, and y what it is multiplied by one pixel further out.
fn firstTap(shape: Spot) -> vec2f {
  return vec2f(shape.peak, shape.falloff);
}

fn nextTap(shape: Spot, tap: vec2f) -> vec2f {
  return vec2f(tap.x * tap.y, tap.y * shape.falloff * shape.falloff);
}
