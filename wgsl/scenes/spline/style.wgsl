// How one draw looks.
import package::lib::colour::toSrgb;
import package::lib::frame::frame;
import package::lib::palette::swatch;
import package::lib::stroke::strokeEdge;
import package::scenes::spline::ink::{ink, magnification};
import package::scenes::spline::spline::spline;

const BASIS_COUNT = 5u;

struct Style {
  firstMark: u32,
  // A line's width or a dot's diameter, in CSS pixels.
  size: f32,
  // From ink at 0 to the spline's own colour at 1.
  tint: f32,
  opacity: f32,
  // Dashed for a line, and a ring for a dot.
  isBroken: u32,
}

var<uniform> style: Style;

fn halfSize() -> f32 {
  return 0.5 * style.size * magnification();
}

// Premultiplied. What lies on the far side of the sphere is faint.
fn colourAt(position: vec3f) -> vec4f {
  let facing = dot(position, frame.eye) - 1.0;
  let presence = select(1.0, mix(0.3, 1.0, smoothstep(-0.1, 0.1, facing)), spline.isSpherical != 0u);
  let colour = mix(ink(), toSrgb(swatch(spline.colour, BASIS_COUNT, 0.0)), style.tint);
  return vec4f(colour, 1.0) * style.opacity * presence;
}

// A line's triangles reach this far from its middle, which leaves room for a smooth edge.
fn lineReach() -> f32 {
  return halfSize() + 1.0;
}

fn lineEdge(position: vec3f, tangent: vec3f, side: f32) -> vec4f {
  return strokeEdge(position, tangent * inverseSqrt(dot(tangent, tangent) + 1e-36), side, 2.0 * lineReach());
}
