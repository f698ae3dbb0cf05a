// Linear colours of the ground. `height` and `mottle` are roughly within ±1.
import package::lib::colour::spectrum;
import package::lib::hash::{scramble, unitFloat};
import package::scenes::planet::asteroid::colour::asteroidColour;
import package::scenes::planet::earth::climate::earthColour;
import package::scenes::planet::style::{SOLID, style};
import package::scenes::planet::terrain::terrain;

const PLAIN = vec3f(0.42, 0.4, 0.38);

fn triangleColour(triangle: u32) -> vec4f {
  return vec4f(0.7 * spectrum(unitFloat(scramble(triangle))) + 0.05, 1.0);
}

// The colour of a vertex, from its record. Alpha is 0 at sea level and 1 above.
fn groundColour(record: vec4f) -> vec4f {
  let radius = length(record.xyz / style.stretch);
  var colour = asteroidColour((radius - 1.0) / style.heightScale, record.w);
  if style.colouring == SOLID {
    colour = PLAIN;
  } else if terrain.seaLevel > 0.0 {
    colour = earthColour(max(radius - terrain.seaLevel, 0.0) / style.heightScale, abs(record.y) / radius, record.w);
  }
  // The margin keeps rounding from raising islands on a planet with no bumps.
  return vec4f(colour, f32(radius > terrain.seaLevel * 1.000001));
}
