// A thin line with smooth edges, in the guides' colour. It needs no multisampling.
import package::lib::frame::{frame, toClip};
import package::lib::quad::quadCorner;

// In CSS pixels.
const WIDTH = 1.0;

struct Corner {
  clip: vec4f,
  // Device pixels from the line's start, from its end and from its middle, each times w; and then w.
  place: vec4f,
  // From 0 at the start to 1 at the end.
  share: f32,
}

fn halfWidth() -> f32 {
  return 0.5 * max(WIDTH * frame.pixelRatio, 1.0);
}

// Positive inside the view, with a margin.
fn insideSides(clip: vec4f) -> vec4f {
  return 1.1 * clip.w + vec4f(clip.xy, -clip.xy);
}

// Shortens a range of shares to where a value that goes from `start` to `end` is positive.
fn cut(range: vec2f, start: f32, end: f32) -> vec2f {
  if start < 0.0 && end < 0.0 {
    return vec2f(1.0, 0.0);
  }
  if start < 0.0 {
    return vec2f(max(range.x, start / (start - end)), range.y);
  }
  if end < 0.0 {
    return vec2f(range.x, min(range.y, start / (start - end)));
  }
  return range;
}

fn noCorner() -> Corner {
  return Corner(vec4f(0.0, 0.0, 0.0, 1.0), vec4f(1.0), 0.0);
}

// Six corners make a line. It is cut to the view first, since at a street's scale a coast is a million pixels long.
fn hairlineCorner(start: vec3f, end: vec3f, corner: u32) -> Corner {
  let a = toClip(start);
  let b = toClip(end);
  let insideA = insideSides(a);
  let insideB = insideSides(b);
  var range = cut(vec2f(0.0, 1.0), a.z, b.z);
  range = cut(cut(range, insideA.x, insideB.x), insideA.y, insideB.y);
  range = cut(cut(range, insideA.z, insideB.z), insideA.w, insideB.w);
  if range.x >= range.y {
    return noCorner();
  }
  let first = mix(a, b, range.x);
  let last = mix(a, b, range.y);
  let span = 0.5 * frame.size * (last.xy / last.w - first.xy / first.w);
  let pixels = max(length(span), 1e-6);
  let heading = span / pixels;

  let side = vec2f(quadCorner(corner));
  let along = side.x - 0.5;
  let across = (2.0 * side.y - 1.0) * (halfWidth() + 0.5);
  let offset = along * heading + across * vec2f(-heading.y, heading.x);
  let clip = select(first, last, side.x > 0.5);
  let fromStart = side.x * pixels + along;
  return Corner(
    vec4f(clip.xy + 2.0 * offset / frame.size * clip.w, clip.zw),
    vec4f(fromStart, fromStart - pixels, across, 1.0) * clip.w,
    mix(range.x, range.y, side.x),
  );
}

// Ends share a pixel by how much of it each covers, so a chain of short lines has no beads.
fn hairlineColour(place: vec4f, strength: f32) -> vec4f {
  let at = place.xyz / place.w;
  let cover = (saturate(at.x + 0.5) - saturate(at.y + 0.5)) * saturate(halfWidth() + 0.5 - abs(at.z));
  let colour = select(vec3f(0.5, 0.62, 0.85), vec3f(0.33, 0.4, 0.52), frame.isInk != 0u);
  return vec4f(colour, 1.0) * strength * cover * min(WIDTH * frame.pixelRatio, 1.0);
}
