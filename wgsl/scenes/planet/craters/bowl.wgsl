// The shape of one crater. src/scenes/planet/craters.ts has the same on the CPU.

// In a crater's radii: where its ejecta end, and how deep a small, fresh one is from the level of the ground.
const REACH = 1.9;
const DEPTH = 0.35;
// The height of a rim, as a share of the depth.
const RIM = 0.28;
// The share of its depth that the most worn crater has lost.
const MOST_WEAR = 0.66;
// From this radius on, a crater has a flat floor and a peak. They are whole at twice that much more.
const SIMPLE_RADIUS = 0.06;
// In a crater's radii.
const FLOOR = 0.5;
const PEAK_RADIUS = 0.3;
// As a share of the depth.
const PEAK = 0.6;

struct Craters {
  // The body's stretch in 1,024ths. Craters are laid out on the stretched body, so that they are round there.
  stretch: vec3i,
  // The chance that a place for a crater has one.
  density: f32,
  // No crater is deeper than this times the root of its radius, as big ones slump.
  slump: f32,
  seed: u32,
}

var<uniform> craters: Craters;

struct Bowl {
  radius: f32,
  depth: f32,
  // From 0 to 1.
  wear: f32,
  complexity: f32,
}

// What craters do to a place.
struct Dent {
  // How far it moves from the body's centre, and the gradient of that.
  lift: f32,
  slope: vec3f,
  // 1 on the floor of a deep crater, which sees less of the sky.
  cavity: f32,
  // 1 where the ground is freshly turned over.
  ejecta: f32,
}

// A value, and its derivative.
alias Sloped = vec2f;

fn craterStretch() -> vec3f {
  return vec3f(craters.stretch) / 1024.0;
}

// Square to the stretched body. Its length is how far a place must move from the centre to rise by 1 there.
fn axisAt(centre: vec3f) -> vec3f {
  let unstretched = centre / craterStretch();
  return unstretched / craterStretch() * inverseSqrt(dot(unstretched, unstretched) + 1e-12);
}

fn bowlOf(radius: f32, wear: f32, axisLength: f32) -> Bowl {
  let depth = min(DEPTH * radius * axisLength, craters.slump * sqrt(radius)) * (1.0 - MOST_WEAR * wear);
  return Bowl(radius, depth, wear, saturate((radius - SIMPLE_RADIUS) / (2.0 * SIMPLE_RADIUS)));
}

// From 0 on the floor to 1 on the rim, `x` radii from the middle: a parabola, whose crest rounds off with wear.
fn wall(bowl: Bowl, x: f32) -> Sloped {
  let width = 1.0 - FLOOR * bowl.complexity;
  let u = saturate((x - 1.0) / width + 1.0);
  let u2 = u * u;
  let u8 = u2 * u2 * u2 * u2;
  let fresh = Sloped(u2 * (1.25 - 0.25 * u8), 2.5 * u * (1.0 - u8));
  let worn = Sloped(u2 * (2.0 - u2), 4.0 * u * (1.0 - u2));
  return mix(fresh, worn, bowl.wear) * Sloped(1.0, 1.0 / width);
}

// From 1 at 0 to 0 at 1, level at both ends, and steepest near the first.
fn skirt(x: f32) -> Sloped {
  let y = saturate(x);
  let left = 1.0 - y;
  return left * left * Sloped(left * (1.0 + 3.0 * y), -12.0 * y);
}

// Lays a crater over older ones. It wipes them out within its rim, and buries them less and less beyond.
// `x` is in its radii from the middle, and grows toward `outward`. `share` is how much of it shows, in w, and the
// gradient of that.
fn dig(older: Dent, bowl: Bowl, x: f32, outward: vec3f, share: vec4f) -> Dent {
  let rise = wall(bowl, x);
  let peak = skirt(x / PEAK_RADIUS) * Sloped(1.0, 1.0 / PEAK_RADIUS) * (PEAK * bowl.complexity);
  let own = bowl.depth * ((1.0 + RIM) * rise + peak - Sloped(1.0, 0.0));
  let blanket = skirt((x - 1.0) / (REACH - 1.0));
  let cover = blanket.x * share.w;

  let perRadius = outward / bowl.radius;
  let coverSlope = blanket.y / (REACH - 1.0) * share.w * perRadius + blanket.x * share.xyz;
  let youth = 1.0 - bowl.wear;
  let freshness = youth * youth * youth * youth;
  return Dent(
    mix(older.lift, own.x, cover),
    mix(older.slope, own.y * perRadius, cover) + (own.x - older.lift) * coverSlope,
    mix(older.cavity, (1.0 - rise.x) * (1.0 - MOST_WEAR * bowl.wear), cover),
    mix(older.ejecta, freshness * (0.35 + 0.65 * rise.x), cover),
  );
}

// Smaller craters lie on bigger ones, and leave their shape.
fn addDent(big: Dent, small: Dent, share: f32) -> Dent {
  return Dent(
    big.lift + share * small.lift,
    big.slope + share * small.slope,
    mix(big.cavity, small.cavity, 0.35 * share),
    mix(big.ejecta, 1.0, 0.6 * share * small.ejecta),
  );
}
