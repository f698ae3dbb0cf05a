// The labels of a construction, p0 to q3. Each takes the place beside its point that is furthest from the rest.
import package::lib::frame::{frame, now, nudge, toClip};
import package::lib::glyphs::{toDigit, toLetterP, toLine};
import package::lib::quad::quadCorner;
import package::lib::sphere::onCircle;
import package::scenes::swarm::construction::{constructionColour, constructionPoint, coverage, inFront, presence};
import package::scenes::swarm::flight::{isOrbiting, placed, segmentAt};

// In CSS pixels.
const TEXT_HEIGHT = 13.0;
const HALF_SIZE = vec2f(14.0, 13.0);
// Two rings of places round a point.
const PLACES = 24u;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the label's middle, in CSS pixels.
  @location(0) offset: vec2f,
  @location(1) number: f32,
  @location(2) presence: f32,
  @location(3) toPoint: vec2f,
}

// The gap between two boxes whose middles are `apart`, and whose half sizes add up to `reach`. Up to a point, more is better.
fn gap(apart: vec2f, reach: vec2f) -> f32 {
  let gaps = abs(apart) - reach;
  return min(max(gaps.x, gaps.y), 3.0);
}

// Labels choose in turn, so each works out the places of those before it too.
fn labelOffset(number: u32) -> vec2f {
  let segment = segmentAt(0u, now());
  let count = select(4u, 8u, isOrbiting());
  var points: array<vec2f, 8>;
  for (var i = 0u; i < count; i++) {
    let clip = toClip(placed(constructionPoint(segment, i)));
    points[i] = 0.5 * clip.xy / clip.w * frame.size / frame.pixelRatio;
  }
  var labels: array<vec2f, 8>;
  for (var label = 0u; label <= number; label++) {
    var best = -1e9;
    for (var place = 0u; place < PLACES; place++) {
      let isFar = place >= 8u;
      let turn = select(f32(place) / 4.0, f32(place - 8u) / 8.0, isFar) + 0.25;
      let way = onCircle(turn - 2.0 * round(0.5 * turn));
      let at = points[label] + way / max(abs(way.x), abs(way.y)) * select(22.0, 51.0, isFar);
      // Over the picture's edge is as bad as over another label, unless the point is off it too.
      let room = max(0.5 * frame.size / frame.pixelRatio, abs(points[label])) - abs(at) - HALF_SIZE;
      var score = min(min(room.x, room.y), 3.0);
      for (var other = 0u; other < count; other++) {
        score = min(score, gap(at - points[other], HALF_SIZE + 5.0));
        score = select(score, min(score, gap(at - labels[other], 2.0 * HALF_SIZE)), other < label);
      }
      score -= 3.5 * f32(isFar);
      if score > best + 0.01 {
        best = score;
        labels[label] = at;
      }
    }
  }
  return labels[number] - points[number];
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = placed(constructionPoint(segmentAt(0u, now()), item));
  let toPoint = -labelOffset(item);
  let offset = mix(min(toPoint, -HALF_SIZE) - 2.0, max(toPoint, HALF_SIZE) + 2.0, vec2f(quadCorner(corner)));
  return Varyings(inFront(nudge(toClip(position), offset - toPoint)), offset, f32(item), presence(position), toPoint);
}

fn fragment(in: Varyings) -> vec4f {
  let number = u32(in.number + 0.5);
  let text = in.offset / TEXT_HEIGHT + vec2f(0.78, 0.33);
  // A q is a p in a mirror.
  let letter = toLetterP(vec2f(select(text.x, 0.66 - text.x, number >= 4u), text.y));
  var toInk = min(letter, toDigit(text - vec2f(0.95, 0.0), number % 4u)) * TEXT_HEIGHT - 0.8;
  // A label in the far ring has a line to its point.
  if length(in.toPoint) > 40.0 {
    toInk = min(toInk, toLine(in.offset, 0.27 * in.toPoint, 0.84 * in.toPoint) - 0.4);
  }
  let paper = f32(frame.isInk != 0u);
  let outline = vec4f(vec3f(paper), 1.0) * 0.7 * coverage(toInk - 1.5);
  let colour = mix(constructionColour(number), vec3f(1.0 - paper), 0.5);
  return mix(outline, vec4f(colour, 1.0), coverage(toInk)) * mix(in.presence, 1.0, 0.25);
}
