// The lines of a grid or a graticule, which the CPU picks for each frame. With ARCS they are parts of circles.
import super::hairline::{hairlineColour, hairlineCorner};

const MOST_LINES = 200u;
// Straight pieces to an arc.
const PIECES = 64u;

struct Ruling {
  // They fade out toward this sphere: its centre, and its radius.
  window: vec4f,
  // A line has its start and its strength, and then its end.
  // An arc has its middle and its strength; its tangent there, and the tangent of an eighth of its angle; and
  // the way to its circle's centre. Both vectors are as long as the radius.
  lines: array<vec4f, 600>,
}

var<uniform> ruling: Ruling;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) place: vec4f,
  // The position as a share of the window, and the strength.
  @location(1) inWindow: vec4f,
}

// Fractions in place of a sine and a cosine, which GPUs give too coarsely for a circle as big as the Earth.
@if(ARCS)
fn onArc(arc: u32, joint: u32) -> vec3f {
  let tangent = ruling.lines[3u * arc + 1u];
  let u = tangent.w * (2.0 * f32(joint) / f32(PIECES) - 1.0);
  let halfAngle = vec2f(1.0 - u * u, 2.0 * u) / (1.0 + u * u);
  let way = halfAngle.x * tangent.xyz + halfAngle.y * ruling.lines[3u * arc + 2u].xyz;
  return ruling.lines[3u * arc].xyz + 2.0 * halfAngle.y * way;
}

fn vertex(item: u32, corner: u32) -> Varyings {
  @if(ARCS) let strength = ruling.lines[3u * (item / PIECES)].w;
  @if(ARCS) let start = onArc(item / PIECES, item % PIECES);
  @if(ARCS) let end = onArc(item / PIECES, item % PIECES + 1u);
  @if(!ARCS) let strength = ruling.lines[3u * item].w;
  @if(!ARCS) let start = ruling.lines[3u * item].xyz;
  @if(!ARCS) let end = ruling.lines[3u * item + 1u].xyz;
  let point = hairlineCorner(start, end, corner);
  let inWindow = (mix(start, end, point.share) - ruling.window.xyz) / ruling.window.w;
  return Varyings(point.clip, point.place, vec4f(inWindow, strength));
}

fn fragment(in: Varyings) -> vec4f {
  return hairlineColour(in.place, in.inWindow.w * (1.0 - smoothstep(0.6, 1.0, length(in.inWindow.xyz))));
}
