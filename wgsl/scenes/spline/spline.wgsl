// One of the lab's splines, evaluated from its segments.
import package::lib::sphere::sphericalPyramid;
import package::lib::spline::{ControlPoints, Pyramid, barryGoldmanShares, casteljauShares, catmullRomToBezier, deBoorShares, knotSpans, pyramid};
import package::lib::table::listed;

const CATMULL_ROM = 0u;
const BEZIER = 1u;
const B_SPLINE = 2u;
// Four control points, and then the t at each end and the degree.
const RECORDS_PER_SEGMENT = 5u;

struct Spline {
  kind: u32,
  alpha: f32,
  // Its stretch of `segments`.
  first: u32,
  count: u32,
  // Its place in the palette.
  colour: u32,
  isSpherical: u32,
  // The table counts positions from here.
  origin: vec3f,
}

var<uniform> spline: Spline;
var segments: texture_2d<u32>;

struct Segment {
  points: ControlPoints,
  start: f32,
  end: f32,
  degree: f32,
}

struct Construction {
  // The four points that it starts from.
  points: ControlPoints,
  tiers: Pyramid,
}

fn segmentRecord(index: u32, record: u32) -> vec4f {
  return listed(segments, (spline.first + index) * RECORDS_PER_SEGMENT + record);
}

fn loadSegment(index: u32) -> Segment {
  let points = ControlPoints(segmentRecord(index, 0u).xyz, segmentRecord(index, 1u).xyz, segmentRecord(index, 2u).xyz, segmentRecord(index, 3u).xyz);
  let rest = segmentRecord(index, 4u);
  return Segment(points, rest.x, rest.y, rest.z);
}

// `t` runs from 0 to 1 over the whole spline.
fn segmentAt(t: f32) -> Segment {
  var low = 0u;
  var high = spline.count;
  while high - low > 1u {
    let middle = (low + high) / 2u;
    if segmentRecord(middle, 4u).x <= t {
      low = middle;
    } else {
      high = middle;
    }
  }
  return loadSegment(low);
}

fn spanOf(segment: Segment) -> f32 {
  return max(segment.end - segment.start, 1e-7);
}

// `u` runs from 0 to 1 over one segment.
fn localParameter(segment: Segment, t: f32) -> f32 {
  return saturate((t - segment.start) / spanOf(segment));
}

// A Bézier segment with fewer than four points ends in an earlier tier. The points that it lacks repeat others.
fn lowered(tiers: Pyramid, degree: f32) -> Pyramid {
  if degree < 1.5 {
    return Pyramid(tiers.a, tiers.a, tiers.a, tiers.a, tiers.a, tiers.a);
  }
  if degree < 2.5 {
    return Pyramid(tiers.a, tiers.b, tiers.b, tiers.d, tiers.d, tiers.d);
  }
  return tiers;
}

fn construct(segment: Segment, u: f32) -> Construction {
  var points = segment.points;
  var shares = casteljauShares(u);
  if spline.kind == B_SPLINE {
    shares = deBoorShares(u);
  } else if spline.kind == CATMULL_ROM {
    let spans = knotSpans(points, spline.alpha);
    if spline.isSpherical == 0u {
      shares = barryGoldmanShares(spans, u);
    } else {
      // Barry and Goldman's shares go far outside 0 to 1, which would wind round a sphere.
      let q = catmullRomToBezier(points, spans);
      points = ControlPoints(q[0], normalize(q[1]), normalize(q[2]), q[3]);
    }
  }
  if spline.isSpherical != 0u {
    return Construction(points, lowered(sphericalPyramid(points, shares), segment.degree));
  }
  return Construction(points, lowered(pyramid(points, shares), segment.degree));
}

// By t, from a central difference, which serves every basis in every space.
fn velocityAt(t: f32) -> vec3f {
  const STEP = 1.0 / 128.0;
  let segment = segmentAt(t);
  let u = localParameter(segment, t);
  let change = construct(segment, u + STEP).tiers.point - construct(segment, u - STEP).tiers.point;
  return change / (2.0 * STEP * spanOf(segment));
}
