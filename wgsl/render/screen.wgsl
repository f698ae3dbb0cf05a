// What a last pass puts behind the markers: the backdrop, and with SOLIDS those too.
import package::lib::colour::dither;

struct Screen {
  // Not premultiplied.
  background: vec4f,
  hasBackground: u32,
  size: vec2f,
  isBottomUp: u32,
  // How much of the bloom is added.
  haloShare: f32,
}

var<uniform> screen: Screen;

// Premultiplied.
@if(SOLIDS)
var solids: texture_2d<f32>;

// Both are premultiplied.
fn over(front: vec4f, back: vec4f) -> vec4f {
  return front + (1.0 - front.a) * back;
}

// The user's background, or else a night sky that darkens toward the edges, in display values.
fn backdrop(view: Screen, pixel: vec2f) -> vec4f {
  let offset = pixel / view.size - 0.5;
  let centre = saturate(1.0 - 4.0 * dot(offset, offset));
  let night = vec3f(0.008, 0.009, 0.02) + vec3f(0.014, 0.018, 0.042) * centre * centre + dither(pixel) / 255.0;
  return select(vec4f(night, 1.0), vec4f(view.background.rgb, 1.0) * view.background.a, view.hasBackground != 0u);
}

fn behindMarkers(view: Screen, pixel: vec2f) -> vec4f {
  @if(SOLIDS) let solid = textureLoad(solids, vec2i(pixel), 0);
  // Light that only adds, as a star's does, needs some alpha to show on a transparent page.
  @if(SOLIDS) return over(vec4f(solid.rgb, max(max(solid.r, solid.g), max(solid.b, solid.a))), backdrop(view, pixel));
  @if(!SOLIDS) return backdrop(view, pixel);
}
