// Solid markers: four-winged darts that point along their motion.
import package::lib::frame::{now, toClip};
import package::lib::lighting::studioLight;
import package::lib::spline::{catmullRom, catmullRomVelocity};
import package::scenes::swarm::flight::segmentAt;
import package::scenes::swarm::settings::swarm;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) colour: vec3f,
}

// The wing tips, the keel and the ridge, counter-clockwise round the nose, which is along +Z.
fn rim(i: u32) -> vec3f {
  let sign = 1.0 - f32(i & 2u);
  return select(vec3f(0.3 * sign, 0.0, -0.45), vec3f(0.0, 0.14 * sign, -0.2), (i & 1u) == 1u);
}

// 24 corners: four triangles meet at the nose and four at the tail.
fn vertex(index: u32, corner: u32) -> Varyings {
  let face = corner / 3u;
  let back = face / 4u;
  let triangle = mat3x3f(vec3f(0.0, 0.0, select(0.55, -0.3, back == 1u)), rim(face + back), rim(face + 1u - back));

  let segment = segmentAt(index, now());
  // The nudges keep the axes finite at a standstill and when flying straight up.
  let forward = normalize(catmullRomVelocity(segment.points, segment.t) + vec3f(0.0, 0.0, 1e-9));
  let right = normalize(vec3f(forward.z + 1e-9, 0.0, -forward.x));
  let axes = mat3x3f(right, cross(forward, right), forward);

  let position = catmullRom(segment.points, segment.t) + axes * triangle[corner % 3u] * swarm.dartLength;
  let normal = axes * normalize(cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
  return Varyings(toClip(position), position, normal, segment.colour + 0.04);
}

fn fragment(in: Varyings) -> vec4f {
  return studioLight(in.colour, in.position, in.normal);
}
