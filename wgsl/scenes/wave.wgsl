import package::lib::sphere::onCircle;

// A cosine and a sine that repeat with each whole turn, for any number of turns. The cosine is -1 at 0.
fn wave(turns: f32) -> vec2f {
  return onCircle(2.0 * fract(turns) - 1.0);
}
