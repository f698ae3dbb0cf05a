// One octave of noise that tiles. It is a sum of waves in all directions, so it has no grid to show.
// A record is the height, its slope along x and y, and a second noise. Each has a mean square of about 1.
import package::lib::hash::{inCube, scramble};
import package::lib::sphere::onCircle;
import package::scenes::wave::wave;

const RIPPLES_SIDE = 256u;
// The mean number of waves across the table.
const RIPPLES_ACROSS = 32.0;
const WAVES = 96u;

fn record(cell: vec2u) -> vec4f {
  var sum = vec4f(0.0);
  for (var number = 0u; number < WAVES; number++) {
    let random = inCube(scramble(number + 1u));
    let heading = onCircle((f32(number) + 0.5 * random.x) / f32(WAVES));
    let counts = round(heading * RIPPLES_ACROSS * exp2(0.7 * random.y));
    let turns = dot(counts, vec2f(cell)) / f32(RIPPLES_SIDE) + random.z;
    let phase = wave(turns);
    let sign = select(-1.0, 1.0, (scramble(number) & 1u) == 0u);
    sum += vec4f(phase.x, counts * (-phase.y / RIPPLES_ACROSS), sign * phase.y);
  }
  return sum * sqrt(2.0 / f32(WAVES));
}
