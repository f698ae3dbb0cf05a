// The weather at each corner of the map's cells: belts and fronts, wound up by storms.
import package::lib::hash::{childKey, inCube};
import package::lib::noise::{fractal, noise};
import package::lib::sphere::onCircle;
import package::scenes::planet::lattice::cellToPoint;
import package::scenes::planet::sky::clouds::MAP_SIDE;

struct Storms {
  seed: u32,
}

var<uniform> storms: Storms;

const STORMS = 12u;

// xyz is where the air at `up` came from, and w how far into a storm it is.
fn unwound(up: vec3f) -> vec4f {
  var point = up;
  var storminess = 0.0;
  for (var storm = 0u; storm < STORMS; storm++) {
    let random = inCube(childKey(storms.seed, storm));
    // They take turns between the hemispheres, which spin them opposite ways.
    let side = f32(storm & 1u) * 2.0 - 1.0;
    let around = onCircle((2.0 * f32(storm) + 1.0 + random.x) / f32(STORMS) - 1.0);
    let centre = normalize(vec3f(around.x, side * (0.85 + 0.55 * random.y), around.y));
    let away = (point - centre) / (0.2 + 0.07 * random.z);
    let falloff = 1.0 / (1.0 + dot(away, away));
    let turn = onCircle(0.8 * side * falloff * falloff);
    let spin = vec2f(turn.x * turn.x - turn.y * turn.y, 2.0 * turn.x * turn.y);
    let axial = centre * dot(centre, point);
    point = axial + (point - axial) * spin.x + cross(centre, point) * spin.y;
    storminess += falloff * falloff;
  }
  return vec4f(point, storminess);
}

fn gusts(at: vec3f) -> vec3f {
  return vec3f(noise(at), noise(at + 17.3), noise(at + 41.7));
}

fn record(cell: vec2u) -> vec4u {
  let up = normalize(vec3f(cellToPoint(vec2i(cell), i32(MAP_SIDE / 2u))));
  let origin = 50.0 * inCube(childKey(storms.seed, STORMS));
  let source = unwound(up);
  let blown = source.xyz + 0.13 * gusts(2.6 * source.xyz + origin) + 0.028 * gusts(9.0 * up + origin);
  // The winds draw everything out along the parallels.
  let drawn = blown * vec3f(1.0, 2.1, 1.0);

  // Cloudy at the equator and in the westerlies, and clear over the deserts between.
  let latitude = abs(blown.y);
  let belts = 0.3 * (1.0 - smoothstep(0.0, 0.2, latitude)) + 0.36 * smoothstep(0.4, 0.75, latitude) - 0.26;
  let front = 1.0 - smoothstep(0.0, 0.3, abs(noise(1.7 * drawn - origin)));
  let masses = 0.5 * fractal(2.8 * drawn + origin, 3u, 0.0) + 0.26 * fractal(15.0 * mix(up, drawn, 0.6) + origin, 3u, 0.0);
  let thickness = masses + belts + 0.3 * front + 0.4 * source.w - 0.1;

  // Fair weather has scattered heaps, and foul has sheets.
  let roughness = mix(0.95, 0.35, smoothstep(-0.5, 0.6, thickness + 0.5 * noise(4.0 * up - origin)));
  let streaks = fractal(blown * vec3f(5.0, 26.0, 5.0) - origin, 3u, 0.0);
  let veil = smoothstep(-0.3, 1.3, thickness + 0.5 * streaks);
  let bits = vec3u(round(saturate(vec3f(0.5 + 0.25 * thickness, roughness, veil)) * vec3f(65535.0, 255.0, 255.0)));
  return vec4u((bits.x << 16u) | (bits.y << 8u) | bits.z);
}
