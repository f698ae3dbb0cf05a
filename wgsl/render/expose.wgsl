// Turns a band's counters into light or ink, and spreads it along the row.
import package::render::exposure::{BRIGHTEST_HALF_FLOAT, blurredCounts, exposed, exposure};
import package::render::spot::{capped, spot};
import package::render::tiles::hasMarkers;

fn shade(position: vec2f) -> vec4f {
  let light = exposed(exposure, blurredCounts(spot, vec2i(position) - vec2i(0, exposure.top), exposure.size));
  @if(INK) return capped(light, BRIGHTEST_HALF_FLOAT);
  @if(!INK) return vec4f(min(light.rgb, vec3f(BRIGHTEST_HALF_FLOAT)), 0.0);
}

fn isDrawn(start: vec2f, end: vec2f) -> bool {
  return hasMarkers(0.5 * (start + end));
}
