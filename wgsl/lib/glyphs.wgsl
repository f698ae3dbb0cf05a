// The few characters that labels need, as the distance to their strokes. A digit fills [0, 0.6] × [0, 1].

fn toLine(at: vec2f, a: vec2f, b: vec2f) -> f32 {
  let span = b - a;
  return distance(at, a + span * saturate(dot(at - a, span) / dot(span, span)));
}

// A circle that is open toward `gap`: where the cosine of the angle from it exceeds `opening`.
fn toArc(at: vec2f, centre: vec2f, radius: f32, gap: vec2f, opening: f32) -> f32 {
  let offset = at - centre;
  let local = vec2f(dot(offset, gap), abs(offset.x * gap.y - offset.y * gap.x));
  let end = radius * vec2f(opening, sqrt(1.0 - opening * opening));
  return select(abs(length(offset) - radius), distance(local, end), local.x > opening * length(offset));
}

fn toLetterP(at: vec2f) -> f32 {
  return min(toLine(at, vec2f(0.0, -0.35), vec2f(0.0, 0.68)), abs(distance(at, vec2f(0.33, 0.34)) - 0.33));
}

// `digit` is 0 to 3.
fn toDigit(at: vec2f, digit: u32) -> f32 {
  let zero = abs(toLine(at, vec2f(0.3, 0.3), vec2f(0.3, 0.7)) - 0.3);
  let one = min(toLine(at, vec2f(0.36, 0.0), vec2f(0.36, 1.0)), toLine(at, vec2f(0.1, 0.8), vec2f(0.36, 1.0)));
  let hook = toArc(at, vec2f(0.3, 0.72), 0.28, vec2f(-0.342, -0.94), 0.3);
  let two = min(hook, min(toLine(at, vec2f(0.52, 0.55), vec2f(0.02, 0.0)), toLine(at, vec2f(0.02, 0.0), vec2f(0.6, 0.0))));
  let upper = toArc(at, vec2f(0.3, 0.76), 0.24, vec2f(-0.8, -0.6), 0.6);
  let three = min(upper, toArc(at, vec2f(0.3, 0.26), 0.27, vec2f(-0.8, 0.6), 0.6));
  return vec4f(zero, one, two, three)[digit];
}
