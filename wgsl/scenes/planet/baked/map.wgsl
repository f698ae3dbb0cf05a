// Draws one map of a fine level, a row of texels an item: with COLOUR, NORMAL or SURFACE.
import package::lib::colour::toSrgb;
import package::lib::frame::frame;
import package::lib::quad::quadCorner;
import package::scenes::planet::baked::chart::{halfSide, placeOfUv, sampled};
import package::scenes::planet::baked::occlusion::openSky;
import package::scenes::planet::baked::tangent_space::inTangentSpace;

@if(!NORMAL)
var paint: texture_2d<u32>;
@if(!COLOUR)
var fineNormals: texture_2d<u32>;

const SEA_ROUGHNESS = 0.35;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
}

fn vertex(row: u32, corner: u32) -> Varyings {
  let uv = vec2f(quadCorner(corner) + vec2u(0u, row)) / vec2f(1.0, frame.size.y);
  return Varyings(vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.5, 1.0), uv);
}

// The mean of a table over a texel. With a single sample, the two grids would beat against each other.
fn texelMean(table: texture_2d<u32>, uv: vec2f) -> vec4f {
  let samples = max(2 * halfSide(table) / i32(frame.size.x), 2);
  var sum = vec4f(0.0);
  for (var y = 0; y < samples; y++) {
    for (var x = 0; x < samples; x++) {
      let offset = (vec2f(vec2i(x, y)) + 0.5) / f32(samples) - 0.5;
      sum += sampled(table, placeOfUv(uv + offset / frame.size));
    }
  }
  return sum / f32(samples * samples);
}

@if(COLOUR)
fn fragment(in: Varyings) -> vec4f {
  return vec4f(toSrgb(saturate(texelMean(paint, in.uv).rgb)), 1.0);
}

@if(NORMAL)
fn fragment(in: Varyings) -> vec4f {
  return vec4f(0.5 + 0.5 * inTangentSpace(texelMean(fineNormals, in.uv).xyz, placeOfUv(in.uv)), 1.0);
}

// Red is the share of the sky that is open, and green the roughness.
@if(SURFACE)
fn fragment(in: Varyings) -> vec4f {
  let open = openSky(placeOfUv(in.uv), normalize(texelMean(fineNormals, in.uv).xyz));
  return vec4f(open, mix(SEA_ROUGHNESS, 1.0, texelMean(paint, in.uv).a), 0.0, 1.0);
}
