// Samples the two superellipses that a toroid is made of: row 0 round the tube, row 1 round the ring.
// A record is c(w, e), s(w, e) and the normal there. No angle w is ever used: near the axes a power of its
// cosine is far from exact, and even steps of it leave boxy shapes with a few huge facets.
import package::scenes::toroid::shape::{normalAt, power, sampleQuadrant, quadrantStart, quadrantSigns, toroid};

// The point of x^p + y^p = 1 where y / x is `ratio`, in [0, 1].
fn pointAt(ratio: f32, p: f32) -> vec2f {
  return vec2f(1.0, ratio) / power(1.0 + power(ratio, p), 1.0 / p);
}

// Grows both with the distance from the axis and with how far the normal has turned, so that even steps of
// it serve flat sides and tight corners alike. A tip's turn is left to the crease.
fn progress(ratio: f32, p: f32) -> f32 {
  let halfChord = 0.5 * distance(pointAt(ratio, p), vec2f(1.0, 0.0));
  return 2.0 * asin(halfChord) + atan(power(ratio, max(p - 1.0, 0.5)));
}

fn ratioAt(share: f32, p: f32) -> f32 {
  let wanted = share * progress(1.0, p);
  var ratio = 0.0;
  for (var step = 0.5; step > 1e-8; step *= 0.5) {
    ratio += select(0.0, step, progress(ratio + step, p) <= wanted);
  }
  return select(ratio, share, share == 0.0 || share == 1.0);
}

fn record(cell: vec2u) -> vec4f {
  let p = toroid.powers[cell.y];
  let quadrant = sampleQuadrant(cell.x);
  let done = cell.x - quadrantStart(quadrant);
  let left = quadrantStart(quadrant + 1u) - cell.x;
  let nearAxis = pointAt(ratioAt(f32(2u * min(done, left)) / f32(done + left), p), p);
  let point = select(nearAxis, nearAxis.yx, (done > left) != (quadrant % 2u == 1u));
  // On an axis, where there may be a crease, the mean of the two sides' normals is the axis itself.
  let normal = select(normalAt(point, p), point, done == 0u);
  return vec4f(point, normal) * quadrantSigns(quadrant).xyxy;
}
