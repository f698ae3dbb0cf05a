// The asteroid, lit by a low sun and by the markers that circle it.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, toClip};
import package::lib::table::{recordAt, unpackNormal};
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::terrain::{terrain, vertices};
import package::scenes::swarm::octahedral::{MAP_SIDE, toOctahedral};
import package::scenes::swarm::settings::swarm;

var normals: texture_2d<u32>;
var lightMap: texture_2d<u32>;

const TO_SUN = vec3f(-0.74, 0.62, 0.26);

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) albedo: f32,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let cell = cellOfCorner(triangle, corner, terrain.level);
  let record = recordAt(vertices, cell);
  return Varyings(toClip(record.xyz), record.xyz, recordAt(normals, cell).xyz, 0.3 + 0.22 * record.w);
}

// Slopes are made steeper, since light from a broad ribbon would hardly show them.
fn lampLight(cell: vec2i, normal: vec3f, up: vec3f) -> vec3f {
  let record = textureLoad(lightMap, cell, 0);
  return bitcast<vec3f>(record.xyz) * max(1.0 + 3.0 * dot(normal - up, unpackNormal(record.w)), 0.1);
}

fn fragment(in: Varyings) -> vec4f {
  let normal = normalize(in.normal);
  let up = normalize(in.position);
  let place = min(toOctahedral(up) * f32(MAP_SIDE - 1), vec2f(f32(MAP_SIDE) - 1.001));
  let cell = vec2i(place);
  let upper = mix(lampLight(cell, normal, up), lampLight(cell + vec2i(1, 0), normal, up), fract(place.x));
  let lower = mix(lampLight(cell + vec2i(0, 1), normal, up), lampLight(cell + 1, normal, up), fract(place.x));
  let lamps = mix(upper, lower, fract(place.y)) * swarm.lamps * frame.exposure;

  let sun = smoothstep(-0.2, 0.15, dot(up, TO_SUN)) * max(dot(normal, TO_SUN), 0.0);
  let night = vec3f(0.62, 0.56, 0.5) * sun * sun + vec3f(0.008, 0.01, 0.018) + lamps;
  // Ink gives no light, and is seen by day.
  let day = vec3f(1.7, 1.6, 1.45) * sun + vec3f(0.75, 0.8, 0.9) * (1.0 + 0.45 * normal.y);
  let light = max(in.albedo, 0.05) * select(night, day, frame.isInk != 0u);
  return vec4f(toDisplay(light / (1.0 + 0.5 * light)), 1.0);
}
