// Solid markers: four-winged darts that point along their motion.
import package::lib::frame::{frame, now, pixelAt, toClip};
import package::lib::lighting::studioLight;
import package::scenes::swarm::flight::{headingOn, isOrbiting, pointOn, segmentAt};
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

// Four triangles meet at the nose and four at the tail.
const CORNERS = 24u;

// From so far away that the whole scene is a few pixels, darts would all fall between the samples.
fn dartSize(centre: vec3f) -> f32 {
  let pixel = pixelAt(centre);
  return max(swarm.dartLength * swarm.extent, 8.0 * pixel - swarm.extent);
}

fn vertex(index: u32, corner: u32) -> Varyings {
  let face = corner / 3u;
  let back = face / 4u;
  let triangle = mat3x3f(vec3f(0.0, 0.0, select(0.55, -0.3, back == 1u)), rim(face + back), rim(face + 1u - back));

  let segment = segmentAt(index, now());
  let centre = pointOn(segment.points, segment.t);
  let forward = normalize(headingOn(segment.points, segment.t, centre));
  // The nudge keeps the axes finite when flying straight up.
  let right = normalize(cross(select(vec3f(0.0, 1.0, 0.0), centre, isOrbiting()), forward) + vec3f(1e-9, 0.0, 0.0));
  let axes = mat3x3f(right, cross(forward, right), forward);

  let position = centre + axes * triangle[corner % 3u] * dartSize(centre);
  let normal = axes * normalize(cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
  return Varyings(toClip(position), position, normal, select(segment.colour * frame.exposure + 0.04, segment.colour, frame.isInk != 0u));
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(mix(vec3f(f32(frame.isInk)), studioLight(in.colour, in.position, in.normal).rgb, swarm.brightness), 1.0);
}
