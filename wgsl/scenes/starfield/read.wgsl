import package::lib::frame::now;
import package::scenes::starfield::star::starAt;

fn record(index: u32, part: u32) -> vec4f {
  let star = starAt(index, now());
  var parts = array(star.position, vec3f(star.aim, 0.0), vec3f(star.offset), vec3f(star.diameter), star.colour);
  return vec4f(parts[part], 0.0);
}
