// A few craters that mark the whole body, from a giant basin down to young ones with long rays. Each lies in a
// direction from the centre, whatever the height of the ground is there.
import package::lib::hash::{childKey, inCube, scramble};
import package::lib::noise::noise;
import package::scenes::planet::craters::bowl::{Dent, axisAt, bowlOf, craterStretch, craters, dig};

const LANDMARKS = 7u;
// The most that the first one's radius can be, and each one's as a share of that before.
const GIANT = 0.44;
const SHRINKING = 0.66;
// In a crater's radii.
const RAY_LENGTH = 11.0;

// From 0 to 1, `x` radii from a crater toward `outward`.
fn rays(x: f32, outward: vec3f, centre: vec3f) -> f32 {
  let spoke = 0.6 * noise(5.0 * outward + 40.0 * centre) + 0.4 * noise(17.0 * outward + 0.15 * x);
  let left = saturate(1.0 - x / RAY_LENGTH);
  return left * smoothstep(-0.1, 0.6, spoke + 1.5 / (1.0 + x * x)) * smoothstep(0.7, 1.1, x);
}

// `up` is a direction from the centre. The slope is for each step of that, on the stretched body.
fn landmarkDent(up: vec3f, level: u32) -> Dent {
  var dent = Dent();
  var largest = GIANT;
  // Each shows from the level that has a few edges across it.
  for (var number = 0u; number < LANDMARKS && level >= 3u + (2u * number + 1u) / 3u; number++) {
    let key = childKey(scramble(craters.seed), 8u + number);
    let random = 0.5 + 0.5 * inCube(childKey(key, 0u));
    let centre = normalize(inCube(key)) * craterStretch();
    let radius = largest * (0.75 + 0.25 * random.y);
    let wear = 0.4 * random.z * largest / GIANT;

    let away = up * craterStretch() - centre;
    let span = length(away) + 1e-12;
    let share = f32(random.x * random.x < craters.density);
    let bowl = bowlOf(radius, wear, length(axisAt(centre)));
    dent = dig(dent, bowl, span / radius, away / span, vec4f(0.0, 0.0, 0.0, share));

    let outward = normalize(away - centre * (dot(away, centre) / dot(centre, centre)) + 1e-9);
    dent.ejecta = mix(dent.ejecta, 1.0, 0.7 * share * f32(number > 2u) * rays(span / radius, outward, centre));
    largest *= SHRINKING;
  }
  return dent;
}
