// The Hopf fibration. Each point of a sphere stands
// for a circle in four dimensions. Seen in three,
// every circle is linked through every other.
import midge::lib::hash::goldenFloat;
import midge::lib::palette::palette;
import midge::lib::time::{Time, cycle};

struct Hopf {
  rings: u32, // 4 (1 to 8) Rings on the sphere
  fibres: u32, // 28 (1 to 200) Points on a ring
  opening: f32, // 0.3 (0 to 0.9) What is cut away
  tumble: f32, // 0.06 (0 to 0.3) Rocking in 4D
}
var<uniform> hopf: Hopf;

fn turned(p: vec2f, turns: f32) -> vec2f {
  let by = 6.2831853 * fract(turns);
  return p * cos(by) + vec2f(-p.y, p.x) * sin(by);
}

// Near 0 for the inner torus, and 1 for the outer.
fn ringOf(index: u32) -> f32 {
  let ring = f32(index % hopf.rings);
  return (ring + 0.5) / f32(hopf.rings);
}

fn position(index: u32, time: Time) -> vec3f {
  let inRing = index / hopf.rings;
  let fibre = f32(inRing % hopf.fibres);
  let gap = (1.0 - hopf.opening) / f32(hopf.fibres);
  let longitude = fibre * gap + cycle(time, -5);
  let latitude = 0.1 + 0.8 * ringOf(index);

  // A point of the fibre, as two pairs of numbers.
  let t = goldenFloat(inRing / hopf.fibres);
  let unit = vec2f(1.0, 0.0);
  let a = cos(latitude) * turned(unit, t + longitude);
  let b = sin(latitude) * turned(unit, t);
  let swing = sin(6.2831853 * cycle(time, -4));
  let rock = 0.16 * hopf.tumble * swing;
  let xw = turned(vec2f(a.x, b.y), rock);

  // Project it from a pole, and tip it toward you.
  let at = 0.5 * vec3f(xw.x, b.x, a.y) / (1.0 - xw.y);
  return vec3f(at.x, turned(at.yz, 0.05));
}

// This follows the palette that you pick under Look.
fn colour(index: u32, position: vec3f) -> vec3f {
  return palette(ringOf(index));
}
