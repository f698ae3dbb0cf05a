// The points of a construction: a ball on one quad each, labelled from p0 to q3.
import package::lib::frame::{frame, now, nudge, toClip};
import package::lib::glyphs::{toDigit, toLetterP};
import package::lib::quad::quadCorner;
import package::scenes::swarm::construction::{constructionColour, constructionPoint};
import package::scenes::swarm::flight::{placed, segmentAt};

// In CSS pixels.
const TEXT_HEIGHT = 13.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the point, in CSS pixels.
  @location(0) offset: vec2f,
  @location(1) number: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = placed(constructionPoint(segmentAt(0u, now()), item));
  let offset = mix(vec2f(-36.0, -28.0), vec2f(40.0, 24.0), vec2f(quadCorner(corner)));
  return Varyings(nudge(toClip(position), offset), offset, f32(item));
}

fn coverage(distance: f32) -> f32 {
  return saturate(0.5 - distance * frame.pixelRatio);
}

fn fragment(in: Varyings) -> vec4f {
  let number = u32(in.number + 0.5);
  let radius = select(select(4.5, 6.0, number == 13u), 8.0, number < 4u);
  let fromHighlight = distance(in.offset / radius, vec2f(-0.35, 0.45));
  let shade = constructionColour(number) * (1.05 - 0.4 * fromHighlight) + 0.5 * saturate(1.0 - 2.2 * fromHighlight);
  let isRepeat = number == 4u || number == 7u;
  let ball = vec4f(shade, 1.0) * coverage(length(in.offset) - radius) * f32(!isRepeat);

  // q0 and q3 are p1 and p2, and q1 and q2 are close by, so each kind of label has a corner of its own.
  let isQ = number >= 4u;
  let corner = select(vec2f(select(13.0, -31.0, isQ), 6.0), vec2f(13.0, -20.0), isRepeat);
  let text = (in.offset - corner) / TEXT_HEIGHT;
  let letter = toLetterP(vec2f(select(text.x, 0.66 - text.x, isQ), text.y));
  let toInk = min(letter, toDigit(text - vec2f(0.95, 0.0), number % 4u)) * TEXT_HEIGHT - 0.8;
  let label = vec4f(vec3f(0.88, 0.92, 1.0) * coverage(toInk), 0.7 * coverage(toInk - 1.5)) * f32(number < 8u);
  return ball + label;
}
