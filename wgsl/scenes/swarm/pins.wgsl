// The lone marker's four control points: a lit ball with a label beside it, on one quad each.
import package::lib::frame::{frame, now, nudge, toClip};
import package::lib::glyphs::{toDigit, toLetterP};
import package::lib::lighting::studioLight;
import package::lib::quad::quadCorner;
import package::scenes::swarm::flight::segmentAt;

// In CSS pixels.
const RADIUS = 8.0;
const TEXT_HEIGHT = 13.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the control point, in CSS pixels.
  @location(0) offset: vec2f,
  @location(1) number: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  var points = segmentAt(0u, now()).points;
  let offset = mix(vec2f(-10.0), vec2f(40.0, 24.0), vec2f(quadCorner(corner)));
  return Varyings(nudge(toClip(points[item]), offset), offset, f32(item));
}

fn coverage(distance: f32) -> f32 {
  return saturate(0.5 - distance * frame.pixelRatio);
}

fn fragment(in: Varyings) -> vec4f {
  let number = u32(in.number + 0.5);
  let isOnCurve = number == 1u || number == 2u;
  let colour = select(vec3f(0.3, 0.36, 0.55), vec3f(0.1, 0.85, 0.55), isOnCurve);
  let across = in.offset / RADIUS;
  let normal = vec3f(across, sqrt(max(1.0 - dot(across, across), 0.0)));
  let ball = studioLight(colour, frame.eye - vec3f(0.0, 0.0, 1.0), normal) * coverage(length(in.offset) - RADIUS);

  let text = (in.offset - vec2f(13.0, 6.0)) / TEXT_HEIGHT;
  let ink = coverage(min(toLetterP(text), toDigit(text - vec2f(0.95, 0.0), number)) * TEXT_HEIGHT - 0.8);
  return ball + vec4f(0.88, 0.92, 1.0, 1.0) * ink;
}
