// The Hopf fibration. Each point of a sphere stands for a circle in four
// dimensions. Seen in three, every circle is linked through every other.
import midge::lib::hash::goldenFloat;
import midge::lib::palette::palette;
import midge::lib::time::{Time, cycle};

struct Hopf {
  rings: u32, // 4 (1 to 8) Circles of latitude on the sphere
  fibres: u32, // 28 (1 to 200) Points on each of them
  opening: f32, // 0.3 (0 to 0.9) The share that is cut away
  tumble: f32, // 0.06 (0 to 0.3) A rocking in the fourth dimension
}
var<uniform> hopf: Hopf;

const TAU = 6.2831853;

// From 0 for the innermost torus to 1 for the outermost.
fn ringOf(index: u32) -> f32 {
  return (f32(index % hopf.rings) + 0.5) / f32(hopf.rings);
}

fn turned(point: vec2f, angle: f32) -> vec2f {
  return point * cos(angle) + vec2f(-point.y, point.x) * sin(angle);
}

fn position(index: u32, time: Time) -> vec3f {
  let fibre = f32(index / hopf.rings % hopf.fibres) / f32(hopf.fibres);
  let longitude = TAU * ((1.0 - hopf.opening) * fibre + cycle(time, -5));
  let latitude = 0.1 + 0.8 * ringOf(index);
  let along = TAU * goldenFloat(index / (hopf.rings * hopf.fibres));

  // A point of the fibre, on the unit sphere of four dimensions.
  let a = turned(vec2f(cos(latitude), 0.0), along + longitude);
  let b = turned(vec2f(sin(latitude), 0.0), along);
  let rocking = hopf.tumble * sin(TAU * cycle(time, -4));
  let rocked = turned(vec2f(a.x, b.y), rocking);

  // Stereographic projection, and a tilt toward the camera.
  let at = 0.5 * vec3f(rocked.x, b.x, a.y) / (1.0 - rocked.y);
  return vec3f(at.x, turned(at.yz, 0.3));
}

// `palette` follows the palette that you pick under Look.
fn colour(index: u32, position: vec3f) -> vec3f {
  return palette(ringOf(index));
}
