// The bloom's coarsest level has a texel for each tile.
var coarsest: texture_2d<f32>;

// Whether there are markers in the tile with this middle, or so near that their spots could reach it.
fn hasMarkers(middle: vec2f) -> bool {
  return textureLoad(coarsest, vec2i(middle * vec2f(textureDimensions(coarsest))), 0).a > 0.0;
}
