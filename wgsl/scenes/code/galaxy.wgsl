// A density wave. Each star goes round its own ellipse, and each ellipse is
// turned a little further than the one inside it. The arms are where they crowd.
import midge::lib::hash::{inCube, scramble};
import midge::lib::sphere::onSphere;
import midge::lib::time::{Time, toSeconds};
import midge::lib::transform::turnedAboutY;

struct Galaxy {
  twist: f32, // 1.1 (0 to 3) Turns from the core to the rim
  oval: f32, // 0.27 (0 to 0.5) How far the orbits are from circles
  scatter: f32, // 0.02 (0 to 0.1) How far stars stray from them
  core: vec3f, // #ffb861 Old stars
  arms: vec3f, // #4d8dff Young stars
}
var<uniform> galaxy: Galaxy;

// One star in eight belongs to one of 700 clusters, numbered from 1.
fn clusterOf(index: u32) -> u32 {
  return select(0u, 1u + index / 8u % 700u, index % 8u == 0u);
}

fn position(index: u32, time: Time) -> vec3f {
  // The stars of a cluster share one orbit, and keep close to it.
  let cluster = clusterOf(index);
  let random = abs(inCube(scramble(select(index, cluster, cluster > 0u))));
  let radius = 0.01 + 1.45 * random.x * sqrt(random.y);
  var spread = galaxy.scatter + 0.06 * exp(-9.0 * radius);
  if cluster > 0u {
    spread *= 0.3 * random.y;
  }

  // Inner stars go round sooner.
  let turns = random.z + 0.012 * toSeconds(time) / (radius + 0.15);
  let angle = 6.2831853 * fract(turns);
  let ellipse = vec4f(cos(angle), 0.0, (1.0 - galaxy.oval) * sin(angle), 0.0);
  let inDisc = radius * (turnedAboutY(galaxy.twist * radius) * ellipse).xyz;

  let stray = -log(abs(inCube(scramble(~index)).x) + 0.001);
  let at = inDisc + spread * stray * onSphere(scramble(index + 7u));

  // Tip the disc toward the camera.
  return vec3f(at.x, 0.87 * at.y - 0.5 * at.z, 0.5 * at.y + 0.87 * at.z);
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let outward = smoothstep(0.05, 0.6, length(position));
  // Some clusters light up clouds of hydrogen.
  let glows = clusterOf(index) > 500u;
  let young = select(galaxy.arms, vec3f(1.0, 0.15, 0.35), glows);
  return mix(galaxy.core, young, outward);
}
