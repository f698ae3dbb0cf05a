// Each star is a disc inside one triangle, which is half the work of a quad.
import package::lib::frame::{frame, nudge, toClip};
import package::scenes::starfield::star::starAt;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The offset from the centre, and the radius at which the edge has faded out, in device pixels.
  @location(0) disc: vec3f,
  @location(1) colour: vec3f,
}

fn vertex(index: u32, corner: u32) -> Varyings {
  let star = starAt(index);
  let reach = 0.5 * star.diameter * frame.pixelRatio + 0.5;
  let offset = reach * vec2f((f32(corner) - 1.0) * 1.7320508, select(-1.0, 2.0, corner == 1u));
  return Varyings(nudge(toClip(star.position), offset / frame.pixelRatio), vec3f(offset, reach), star.colour);
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(in.colour, 1.0) * saturate(in.disc.z - length(in.disc.xy));
}
