// The asteroid, lit by a low sun and by the markers that circle it.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, toClip};
import package::lib::noise::noise;
import package::lib::table::{recordAt, unpackNormal};
import package::scenes::planet::asteroid::materials::{materialOf, toneColour};
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::terrain::{terrain, vertices};
import package::scenes::swarm::octahedral::{MAP_SIDE, toOctahedral};
import package::scenes::swarm::settings::swarm;

struct Rock {
  stretch: vec3f,
  material: u32,
}

var<uniform> rock: Rock;
var normals: texture_2d<u32>;
var lightMap: texture_2d<u32>;

const TO_SUN = vec3f(-0.78, 0.61, 0.14);

// Turned, which hides the noise's lattice.
const GRAIN = mat3x3f(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * 10.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) albedo: vec3f,
  @location(3) lampLight: vec3f,
  @location(4) toLamps: vec3f,
}

fn lampLightAt(cell: vec2i) -> vec3f {
  return recordAt(lightMap, cell).rgb;
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let cell = cellOfCorner(triangle, corner, terrain.level);
  let record = recordAt(vertices, cell);

  let place = min(toOctahedral(record.xyz) * f32(MAP_SIDE - 1), vec2f(f32(MAP_SIDE) - 1.001));
  let first = vec2i(place);
  let upper = mix(lampLightAt(first), lampLightAt(first + vec2i(1, 0)), fract(place.x));
  let lower = mix(lampLightAt(first + vec2i(0, 1)), lampLightAt(first + 1), fract(place.x));
  let lamps = mix(upper, lower, fract(place.y)) * swarm.lamps * frame.exposure;
  // Pools of light are made stronger, and the glow between them weaker.
  let pooled = lamps * (0.4 + 4.0 * min(dot(lamps, vec3f(1.0)), 1.0));
  let toLamps = unpackNormal(textureLoad(lightMap, first, 0).w);
  // Paler than by day, so that even dark rock shows the markers' colours.
  let albedo = 0.87 * sqrt(toneColour(materialOf(rock.material), record.w));
  return Varyings(toClip(record.xyz), record.xyz, recordAt(normals, cell).xyz, albedo, pooled, toLamps);
}

// The normal of a surface that is raised by `height`, from how both change across the screen.
fn bumped(normal: vec3f, position: vec3f, height: f32) -> vec3f {
  let across = cross(dpdy(position), normal);
  let down = cross(normal, dpdx(position));
  let area = dot(dpdx(position), across);
  return normalize(normal - (dpdx(height) * across + dpdy(height) * down) * area / (area * area + 1e-30));
}

fn fragment(in: Varyings) -> vec4f {
  // Fine pits, which fade out before they are small enough to shimmer.
  let grain = noise(GRAIN * in.position) * (1.0 - smoothstep(0.015, 0.04, length(fwidth(in.position))));
  let normal = bumped(normalize(in.normal), in.position, 0.004 * grain * (1.0 - 0.6 * grain));
  let up = normalize(in.position / (rock.stretch * rock.stretch));
  // Slopes are made steeper, since light from a broad ribbon would hardly show them.
  let lamps = in.lampLight * max(1.0 + 4.0 * dot(normal - up, in.toLamps), 0.1);

  let sun = smoothstep(-0.2, 0.15, dot(up, TO_SUN)) * max(dot(normal, TO_SUN), 0.0);
  let night = vec3f(0.5, 0.44, 0.38) * sun * sun + vec3f(0.006, 0.008, 0.014) + lamps;
  // Ink gives no light, and is seen by day.
  let day = vec3f(1.7, 1.6, 1.45) * sun + vec3f(0.75, 0.8, 0.9) * (1.0 + 0.45 * normal.y);
  let light = in.albedo * select(night, day, frame.isInk != 0u);
  return vec4f(toDisplay(light / (1.0 + 0.5 * light)), 1.0);
}
