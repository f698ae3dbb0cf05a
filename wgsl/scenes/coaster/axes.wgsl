// Every few frames, as three lines: sideways in red, up in green and forward in blue.
import package::lib::quad::quadCorner;
import package::lib::stroke::strokeEdge;
import package::scenes::coaster::plan::placeAt;

const STRIDE = 5u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let place = placeAt(STRIDE * item, 0.0);
  let which = vec3f(vec3u(corner / 6u) == vec3u(0u, 1u, 2u));
  let quad = vec2f(quadCorner(corner % 6u));
  let axis = place.axes * which;
  return Varyings(strokeEdge(place.position + 1.2 * quad.x * axis, axis, quad.y * 2.0 - 1.0, 2.5), 0.2 + 0.8 * which);
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(in.colour, 1.0);
}
