// Gives the vertices of a numbered level their craters, and stretches them. Ejecta lighten the second fractal.
import package::lib::table::recordAt;
import package::scenes::planet::asteroid::materials::toneOf;
import package::scenes::planet::craters::field::dentAt;
import package::scenes::planet::fixed::toFixed;

struct Finish {
  stretch: vec3f,
  level: u32,
}

var<uniform> finish: Finish;
var subdivided: texture_2d<u32>;

fn record(cell: vec2u) -> vec4f {
  var vertex = recordAt(subdivided, vec2i(cell));
  @if(CRATERS) {
    let dent = dentAt(toFixed(vertex.xyz), finish.level);
    vertex = vec4f(vertex.xyz + dent.lift * normalize(vertex.xyz), toneOf(vertex.w, dent.cavity, dent.ejecta));
  }
  return vertex * vec4f(finish.stretch, 1.0);
}
