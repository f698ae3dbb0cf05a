// The points that place marker 0, for teaching.
import package::lib::frame::{frame, toClip};
import package::lib::sphere::{bezierPoints, casteljau};
import package::scenes::swarm::flight::{Segment, isOrbiting, placed};
import package::scenes::swarm::settings::swarm;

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
  return colours[u32(number >= 4u || isOnCurve) + u32(number >= 8u) + u32(number >= 11u) + u32(number >= 13u)] * select(1.0, 0.6, frame.isInk != 0u);
}

// A construction is drawn over the asteroid, whose hills would cut it to pieces. It takes the depth of the orbit's
// near side, so that whatever stands before the whole scene still hides it.
fn inFront(clip: vec4f) -> vec4f {
  let away = normalize(transpose(frame.viewProjection)[2].xyz);
  let nearSide = toClip(-placed(away) - 2.0 * swarm.dartLength * away);
  let depth = select(1e-3, nearSide.z / nearSide.w, nearSide.z > 0.0);
  return select(clip, vec4f(clip.xy, depth * clip.w, clip.w), isOrbiting() && clip.z > 0.0);
}

// 1 for a point in view, and less for one behind the asteroid, which is about 1 in radius.
fn presence(position: vec3f) -> f32 {
  let ray = position - frame.eye;
  let nearest = frame.eye + ray * saturate(-dot(frame.eye, ray) / dot(ray, ray));
  return select(1.0, mix(0.3, 1.0, smoothstep(0.94, 1.0, length(nearest))), isOrbiting());
}

// Of a pixel whose middle is this many CSS pixels outside a shape.
fn coverage(distance: f32) -> f32 {
  return saturate(0.5 - distance * frame.pixelRatio);
}
