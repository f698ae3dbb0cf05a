// Puts another renderer's depth into the solids' target, with no colour. It then hides solids and markers alike.
import package::lib::quad::coverTarget;

struct Outside {
  // The reversed depth is `x * value + y`.
  scale: vec2f,
  // Unless x is 0, the texture holds logarithms. Then w is `x * 2^(y * stored) + z`, and the value is 1 / w.
  logarithm: vec3f,
  isBottomUp: u32,
}

var<uniform> outside: Outside;
var outsideDepth: texture_2d<f32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 over the whole picture, of which the target may be a band.
  @location(0) place: vec2f,
}

// The two items wind opposite ways, so one is drawn whether or not the camera mirrors.
fn vertex(item: u32, corner: u32) -> Varyings {
  let place = coverTarget(select(corner, 2u - corner, item == 1u)).xy;
  return Varyings(vec4f(place, 0.5, 1.0), place);
}

fn depth(in: Varyings) -> f32 {
  let size = vec2f(textureDimensions(outsideDepth));
  let along = vec2f(in.place.x, select(-in.place.y, in.place.y, outside.isBottomUp != 0u));
  var value = textureLoad(outsideDepth, vec2i((0.5 + 0.5 * along) * size), 0).r;
  if outside.logarithm.x != 0.0 {
    value = 1.0 / (outside.logarithm.x * exp2(outside.logarithm.y * value) + outside.logarithm.z);
  }
  return saturate(outside.scale.x * value + outside.scale.y);
}
