// A density wave. Each star goes round an ellipse,
// which is turned a little further than the one
// inside it. The arms are where the ellipses crowd.
import midge::lib::hash::{inCube, scramble};
import midge::lib::sphere::onSphere;
import midge::lib::time::{Time, toSeconds};

struct Galaxy {
  twist: f32, // 1.1 (0 to 3) Turns from core to rim
  oval: f32, // 0.27 (0 to 0.5) How flat orbits are
  scatter: f32, // 0.02 (0 to 0.1) How stars stray
  core: vec3f, // #ffb861 Old stars
  arms: vec3f, // #4d8dff Young stars
}
var<uniform> galaxy: Galaxy;

fn turned(p: vec2f, turns: f32) -> vec2f {
  let by = 6.2831853 * fract(turns);
  return p * cos(by) + vec2f(-p.y, p.x) * sin(by);
}

// One star in eight is in one of 700 clusters.
// The rest get 0.
fn clusterOf(index: u32) -> u32 {
  let cluster = 1u + index / 8u % 700u;
  return select(0u, cluster, index % 8u == 0u);
}

fn position(index: u32, time: Time) -> vec3f {
  // The stars of a cluster keep close to one orbit.
  let cluster = clusterOf(index);
  let key = select(index, cluster, cluster > 0u);
  let random = abs(inCube(scramble(key)));
  let r = 0.01 + 1.45 * random.x * sqrt(random.y);
  var spread = galaxy.scatter + 0.06 * exp(-9.0 * r);
  if cluster > 0u {
    spread *= 0.3 * random.y;
  }

  // Inner stars go round sooner.
  let laps = 0.012 * toSeconds(time) / (r + 0.15);
  var disc = turned(vec2f(r, 0.0), random.z + laps);
  disc.y *= 1.0 - galaxy.oval;
  disc = turned(disc, -galaxy.twist * r);

  let luck = abs(inCube(scramble(~index)).x) + 0.001;
  spread *= -log(luck);
  let stray = spread * onSphere(scramble(index) + 1u);
  let at = vec3f(disc.x, 0.0, disc.y) + stray;

  // Tip the disc toward the camera.
  return vec3f(at.x, turned(at.yz, 0.083));
}

fn colour(index: u32, position: vec3f) -> vec3f {
  var young = galaxy.arms;
  if clusterOf(index) > 500u {
    young = vec3f(1.0, 0.15, 0.35); // Glowing hydrogen
  }
  let out = smoothstep(0.05, 0.6, length(position));
  return mix(galaxy.core, young, out);
}
