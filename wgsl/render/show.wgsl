// The last pass. With GLOW it finishes the markers' spots down the column, and with BLOOM adds their halo.
import package::render::column_blur::spotLight;
import package::render::screen::{behindMarkers, over, screen};
import package::render::tiles::hasMarkers;
import package::render::tone::{bilinear, displayColour, halo};

// Counted from the top left, as in a texture.
fn topDown(place: vec2f, height: f32) -> vec2f {
  return vec2f(place.x, select(place.y, height - place.y, screen.isBottomUp != 0u));
}

fn shade(position: vec2f) -> vec4f {
  let pixel = topDown(position, screen.size.y);
  let behind = behindMarkers(screen, pixel);
  @if(GLOW) return over(displayColour(lightAt(pixel)), behind);
  @if(!GLOW) return behind;
}

@if(!BLOOM)
fn lightAt(pixel: vec2f) -> vec4f {
  return spotLight(vec2i(pixel), i32(screen.size.y) - 1);
}

@if(BLOOM)
fn lightAt(pixel: vec2f) -> vec4f {
  let around = textureSampleLevel(halo, bilinear, pixel / screen.size, 0.0);
  var light = screen.haloShare * around;
  if around.a > 0.0 {
    light += spotLight(vec2i(pixel), i32(screen.size.y) - 1);
  }
  return light;
}

// With TILED, the tiles that have light are drawn with GLOW, and the others without. A halo is several tiles wide,
// so it cannot slip between two corners.
fn isDrawn(start: vec2f, end: vec2f) -> bool {
  let a = topDown(start, 1.0);
  let b = topDown(end, 1.0);
  let isLit = hasMarkers(0.5 * (a + b)) || haloAt(a) + haloAt(b) + haloAt(vec2f(a.x, b.y)) + haloAt(vec2f(b.x, a.y)) > 0.0;
  @if(GLOW) return isLit;
  @if(!GLOW) return !isLit;
}

fn haloAt(place: vec2f) -> f32 {
  return dot(textureSampleLevel(halo, bilinear, place, 0.0).rgb, vec3f(1.0));
}
