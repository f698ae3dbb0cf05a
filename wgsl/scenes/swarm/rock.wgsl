// The asteroid, lit by a low sun and by the markers that circle it.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, toClip};
import package::lib::noise::fractal;
import package::lib::table::{recordAt, unpackNormal};
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::terrain::{terrain, vertices};
import package::scenes::swarm::octahedral::{MAP_SIDE, toOctahedral};
import package::scenes::swarm::settings::swarm;

var normals: texture_2d<u32>;
var lightMap: texture_2d<u32>;

const TO_SUN = vec3f(-0.78, 0.61, 0.14);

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

// The normal of a surface that is raised by `height`, from how both change across the screen.
fn bumped(normal: vec3f, position: vec3f, height: f32) -> vec3f {
  let across = cross(dpdy(position), normal);
  let down = cross(normal, dpdx(position));
  let area = dot(dpdx(position), across);
  return normalize(normal - (dpdx(height) * across + dpdy(height) * down) * area / (area * area + 1e-30));
}

fn fragment(in: Varyings) -> vec4f {
  let grain = fractal(14.0 * in.position, 3u, 14.0 * length(fwidth(in.position)) * 0.5);
  let normal = bumped(normalize(in.normal), in.position, 0.012 * abs(grain));
  let up = normalize(in.position);
  let place = min(toOctahedral(up) * f32(MAP_SIDE - 1), vec2f(f32(MAP_SIDE) - 1.001));
  let cell = vec2i(place);
  let upper = mix(lampLight(cell, normal, up), lampLight(cell + vec2i(1, 0), normal, up), fract(place.x));
  let lower = mix(lampLight(cell + vec2i(0, 1), normal, up), lampLight(cell + 1, normal, up), fract(place.x));
  let lamps = mix(upper, lower, fract(place.y)) * swarm.lamps * frame.exposure;

  let sun = smoothstep(-0.2, 0.15, dot(up, TO_SUN)) * max(dot(normal, TO_SUN), 0.0);
  // Pools of light are made stronger, and the glow between them weaker.
  let night = vec3f(0.5, 0.44, 0.38) * sun * sun + vec3f(0.006, 0.008, 0.014) + lamps * (0.4 + 4.0 * min(dot(lamps, vec3f(1.0)), 1.0));
  // Ink gives no light, and is seen by day.
  let day = vec3f(1.7, 1.6, 1.45) * sun + vec3f(0.75, 0.8, 0.9) * (1.0 + 0.45 * normal.y);
  let light = max(in.albedo, 0.05) * select(night, day, frame.isInk != 0u);
  return vec4f(toDisplay(light / (1.0 + 0.5 * light)), 1.0);
}
