// The light that the lamps throw on each part of the asteroid, and the way that most of it comes from.
import package::lib::table::{packNormal, recordAt};
import package::scenes::swarm::octahedral::{MAP_SIDE, fromOctahedral};

var lamps: texture_2d<u32>;

fn record(cell: vec2u) -> vec4u {
  let up = fromOctahedral(vec2f(cell) / f32(MAP_SIDE - 1));
  let count = i32(textureDimensions(lamps).x);
  var light = vec3f(0.0);
  var toLight = 1e-6 * up;
  for (var lamp = 0; lamp < count; lamp++) {
    let place = recordAt(lamps, vec2i(lamp, 0)).xyz;
    let toLamp = place - up;
    let distance2 = dot(toLamp, toLamp);
    // A lamp stands for a long piece of ribbon, so it is never very near. High ones are brighter, to be seen at all.
    let facing = saturate(dot(up, toLamp) * inverseSqrt(distance2 + 1e-6) + 0.1);
    let nearness = (dot(place, place) - 0.9) / (distance2 + 0.08);
    let strength = 0.5 * facing * nearness * nearness;
    light += strength * recordAt(lamps, vec2i(lamp, 1)).rgb;
    toLight += strength * toLamp;
  }
  return vec4u(bitcast<vec3u>(light / f32(count)), packNormal(normalize(toLight)));
}
