// The draw. An item is one square of the grid, whose six corners look their heights up in the table.
import midge::lib::frame::toClip;
import midge::lib::lighting::studioLight;
import midge::lib::quad::quadCorner;
import midge::lib::table::recordAt;

var heights: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let squares = textureDimensions(heights).x - 1u;
  let cell = vec2u(item % squares, item / squares) + quadCorner(corner).yx;
  let record = recordAt(heights, vec2i(cell));
  let place = 2.0 * vec2f(cell) / f32(squares) - 1.0;
  let position = vec3f(place.x, record.w, place.y);
  return Varyings(toClip(position), position, record.xyz);
}

fn fragment(in: Varyings) -> vec4f {
  let normal = normalize(in.normal);
  let land = mix(vec3f(0.22, 0.17, 0.13), vec3f(0.08, 0.25, 0.05), smoothstep(0.65, 0.85, normal.y));
  let shore = mix(vec3f(0.6, 0.5, 0.3), land, smoothstep(0.01, 0.03, in.position.y));
  return studioLight(select(vec3f(0.01, 0.08, 0.2), shore, in.position.y > 0.001), in.position, normal);
}
