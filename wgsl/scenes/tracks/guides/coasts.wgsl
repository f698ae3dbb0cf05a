// The coasts, as runs of points. Places are whole numbers, so that counting them from an anchor rounds nothing,
// and on the flat map wraps them round it.
import package::lib::table::listedBits;
import super::hairline::{hairlineColour, hairlineCorner, noCorner};

// Lines to a run.
const RUN = 64u;
const MOST_RUNS = 1024u;

struct Coasts {
  // A place in view, in steps, and then as shaders count places.
  anchor: vec3i,
  anchorPlace: vec3f,
  // In metres.
  step: vec3f,
  strength: f32,
  // The numbers of the runs that may be in view.
  runs: array<vec4f, 256>,
}

var<uniform> coasts: Coasts;
// x, y and z in steps, and whether a line goes on to the next point.
var coastPoints: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) place: vec4f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let run = item / RUN;
  let index = u32(coasts.runs[run / 4u][run % 4u]) * RUN + item % RUN;
  let first = listedBits(coastPoints, index);
  var point = noCorner();
  if first.w != 0u {
    let next = listedBits(coastPoints, index + 1u);
    let start = coasts.anchorPlace + vec3f(bitcast<vec3i>(first.xyz - bitcast<vec3u>(coasts.anchor))) * coasts.step;
    point = hairlineCorner(start, start + vec3f(bitcast<vec3i>(next.xyz - first.xyz)) * coasts.step, corner);
  }
  return Varyings(point.clip, point.place);
}

fn fragment(in: Varyings) -> vec4f {
  return hairlineColour(in.place, coasts.strength);
}
