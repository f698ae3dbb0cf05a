// A mark is a record that names a place. Its w says how, and the dots, lines and arrows are all drawn at marks.
import package::lib::table::listed;
import package::scenes::spline::spline::{construct, localParameter, segmentAt};

// At its own x, y and z.
const FIXED = 0u;
// On the spline, with x as t.
const ON_CURVE = 1u;
// At point number x of this moment's construction: four control points, then tiers of three, two and one.
const CONSTRUCTED = 2u;
const MARKER = 9u;

struct Moment {
  t: f32,
}

var<uniform> moment: Moment;
var marks: texture_2d<u32>;

fn markParameter(index: u32) -> f32 {
  let mark = listed(marks, index);
  return select(moment.t, mark.x, u32(mark.w) == ON_CURVE);
}

fn markPosition(index: u32) -> vec3f {
  let mark = listed(marks, index);
  if u32(mark.w) == FIXED {
    return mark.xyz;
  }
  let t = markParameter(index);
  let segment = segmentAt(t);
  let made = construct(segment, localParameter(segment, t));
  let p = made.points;
  let tiers = made.tiers;
  var points = array(p[0], p[1], p[2], p[3], tiers.a, tiers.b, tiers.c, tiers.d, tiers.e, tiers.point);
  return points[select(MARKER, u32(mark.x), u32(mark.w) == CONSTRUCTED)];
}
