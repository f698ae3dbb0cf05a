// A density wave. Each star goes round its own ellipse, and each ellipse is
// turned a little further than the one inside it. The arms are where they crowd.
import midge::lib::hash::{inCube, scramble};
import midge::lib::sphere::onSphere;
import midge::lib::time::{Time, toSeconds};
import midge::lib::transform::{turnedAboutY, turnedAboutZ};

struct Galaxy {
  twist: f32, // 1.3 (0 to 3) Turns from the core to the rim
  oval: f32, // 0.24 (0 to 0.5) How far the orbits are from circles
  scatter: f32, // 0.02 (0 to 0.1) How far stars stray from them
  core: vec3f, // #ffb861 Old stars
  arms: vec3f, // #4d8dff Young stars
}
var<uniform> galaxy: Galaxy;

fn position(index: u32, time: Time) -> vec3f {
  // One star in eight belongs to one of 700 clusters, and shares its orbit.
  let inCluster = index % 8u == 0u;
  let random = abs(inCube(scramble(select(index, index / 8u % 700u, inCluster))));
  let radius = select(0.01 + 1.35 * random.x * sqrt(random.y), 0.3 + random.x, inCluster);

  // Inner stars go round sooner.
  let angle = 6.2831853 * fract(random.z + 0.012 * toSeconds(time) / (radius + 0.15));
  let onEllipse = radius * vec3f(cos(angle), 0.0, (1.0 - galaxy.oval) * sin(angle));
  let inDisc = (turnedAboutY(galaxy.twist * radius) * vec4f(onEllipse, 1.0)).xyz;

  let stray = -log(abs(inCube(scramble(~index)).x) + 0.001) * onSphere(scramble(index + 7u));
  let spread = select(galaxy.scatter + 0.07 * exp(-9.0 * radius), 0.3 * galaxy.scatter * random.y, inCluster);
  let at = inDisc + spread * stray;

  // Tip the disc toward the camera.
  return (turnedAboutZ(0.04) * vec4f(at.x, 0.87 * at.y - 0.5 * at.z, 0.5 * at.y + 0.87 * at.z, 1.0)).xyz;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  if index % 8u == 0u && index / 8u % 700u < 170u {
    return vec3f(1.0, 0.15, 0.35); // Glowing hydrogen
  }
  return mix(galaxy.core, galaxy.arms, smoothstep(0.05, 0.6, length(position)));
}
