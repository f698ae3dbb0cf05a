// The shadows that the ground casts.
import package::lib::table::recordAt;
import package::scenes::planet::patches::ground::{Ground, detail};
import package::scenes::planet::viewpoint::viewpoint;

// In radians. It is four times the real sun's, so that an edge is soft enough to hide the mesh.
const SUN_RADIUS = 0.02;
// A high sun casts shadows only from the mesh's creases, which an earth's round hills should not show. So there it grows.
const EARTH_GROWTH = 0.2;
// In the sun's radii. With more, triangles that are seen edge on would glint in deep shadow.
const MOST_BLUR = 5.0;

// With shadows off it has only one record.
var horizons: texture_2d<u32>;

fn horizonAt(cell: vec2i) -> f32 {
  return recordAt(horizons, min(cell, vec2i(textureDimensions(horizons)) - 1)).x;
}

// The sine of the sun's elevation, before the body is stretched.
fn sunHeightOver(ground: Ground) -> f32 {
  return dot(ground.up, normalize(viewpoint.toSun / viewpoint.stretch));
}

// About the angle by which the horizon stands over the sun.
fn horizonOverSun(ground: Ground) -> f32 {
  let blend = ground.blend;
  let parents = 0.5 * (horizonAt(blend.ahead) + horizonAt(blend.behind));
  return mix(horizonAt(blend.own), parents, blend.morph) - sunHeightOver(ground);
}

// For each vertex: how far the sun is beneath the horizon, in its own radii. Interpolate it, for `sunShare`.
fn shadowDepth(ground: Ground) -> f32 {
  let growth = select(0.0, EARTH_GROWTH, detail.seaRadius > 0);
  return horizonOverSun(ground) / (SUN_RADIUS + growth * max(sunHeightOver(ground), 0.0));
}

// For each pixel. 1 in full sun, and 0 in shadow. An edge is blurred to a pixel's width.
fn sunShare(depth: f32) -> f32 {
  return 1.0 - smoothstep(-1.0, 1.0, depth / clamp(fwidth(depth), 1.0, MOST_BLUR));
}
