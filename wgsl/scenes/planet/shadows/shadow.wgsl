// The shadows that the ground casts.
import package::lib::table::recordAt;
import package::scenes::planet::patches::ground::Ground;

// With shadows off it has one record, in full sun.
var shadowDepths: texture_2d<u32>;

fn depthAt(cell: vec2i) -> f32 {
  return recordAt(shadowDepths, min(cell, vec2i(textureDimensions(shadowDepths)) - 1)).x;
}

// For each vertex: how far the sun is beneath the horizon, in its own radii. Interpolate it, for `sunShare`.
fn shadowDepth(ground: Ground) -> f32 {
  let blend = ground.blend;
  return mix(depthAt(blend.own), 0.5 * (depthAt(blend.ahead) + depthAt(blend.behind)), blend.morph);
}

// For each pixel. 1 in full sun, and 0 in shadow. No edge is narrower than a pixel.
fn sunShare(depth: f32) -> f32 {
  return 1.0 - smoothstep(-1.0, 1.0, depth / max(fwidth(depth), 1.0));
}
