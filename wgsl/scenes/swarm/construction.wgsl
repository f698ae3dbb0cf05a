// The points that place marker 0, for teaching.
import package::lib::sphere::{bezierPoints, casteljau};
import package::scenes::swarm::flight::Segment;

// Points 0 to 3 are p0 to p3. In orbit 4 to 7 are q0 to q3, 8 to 10 the first tier's, 11 and 12 the
// second's, and 13 the marker.
fn constructionPoint(segment: Segment, number: u32) -> vec3f {
  let p = segment.points;
  if number < 4u {
    var points = p;
    return points[number];
  }
  let q = bezierPoints(p);
  let tiers = casteljau(q, segment.t);
  var points = array(q[0], q[1], q[2], q[3], tiers.a, tiers.b, tiers.c, tiers.d, tiers.e, tiers.point);
  return points[number - 4u];
}

// In display values. A point from q0 on has the colour of the arcs that start there.
fn constructionColour(number: u32) -> vec3f {
  var colours = array(vec3f(0.6, 0.66, 0.82), vec3f(0.35, 0.95, 0.75), vec3f(1.0, 0.78, 0.3), vec3f(1.0, 0.42, 0.62), vec3f(1.0));
  let isOnCurve = number == 1u || number == 2u;
  return colours[u32(number >= 4u || isOnCurve) + u32(number >= 8u) + u32(number >= 11u) + u32(number >= 13u)];
}
