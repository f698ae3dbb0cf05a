// The last pass. With GLOW it finishes the markers' spots down the column, and with BLOOM adds their halo.
import package::render::column_blur::spotLight;
import package::render::screen::{behindMarkers, over, screen};
import package::render::tone::{bilinear, glowOf, halo};

fn shade(position: vec2f) -> vec4f {
  // Counted from the top left, as in a texture.
  let pixel = vec2f(position.x, select(position.y, screen.size.y - position.y, screen.isBottomUp != 0u));
  let behind = behindMarkers(screen, pixel);
  @if(GLOW) return over(glowOf(lightAt(pixel)), behind);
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

// With TILED, the tiles that the halo reaches are drawn with GLOW, and the others without. Any halo is several
// tiles wide, so it cannot slip between two corners.
fn isDrawn(start: vec2f, end: vec2f) -> bool {
  let hasHalo = haloAt(start) + haloAt(end) + haloAt(vec2f(start.x, end.y)) + haloAt(vec2f(end.x, start.y)) > 0.0;
  @if(GLOW) return hasHalo;
  @if(!GLOW) return !hasHalo;
}

fn haloAt(place: vec2f) -> f32 {
  let topDown = vec2f(place.x, select(place.y, 1.0 - place.y, screen.isBottomUp != 0u));
  return dot(textureSampleLevel(halo, bilinear, topDown, 0.0), vec4f(1.0));
}
