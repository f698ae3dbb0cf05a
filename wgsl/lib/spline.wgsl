// A Catmull-Rom segment runs from p1 to p2, with the tangents (p2 - p0) / 2 and (p3 - p1) / 2.
// Its control points are the columns of a matrix, so that a point on it is `points * weights`.
alias ControlPoints = mat4x3f;

// The weights times `scale`, which costs nothing if it is a constant.
fn scaledWeights(t: f32, scale: f32) -> vec4f {
  let s = 1.0 - t;
  let bulge = -0.5 * scale * s * t;
  let before = bulge * s;
  let after = bulge * t;
  let ease = t * t * (3.0 * scale - 2.0 * scale * t);
  return vec4f(before, scale - ease - after, ease - before, after);
}

fn catmullRomWeights(t: f32) -> vec4f {
  return scaledWeights(t, 1.0);
}

fn catmullRom(points: ControlPoints, t: f32) -> vec3f {
  return points * catmullRomWeights(t);
}

// De Casteljau's, de Boor's and Barry and Goldman's constructions are all this pyramid of six interpolations.
// a, b and c lie between neighbouring control points, d and e between those three, and `point` between d and e.
struct Pyramid {
  a: vec3f,
  b: vec3f,
  c: vec3f,
  d: vec3f,
  e: vec3f,
  point: vec3f,
}

// How far along its line each point of a pyramid lies, tier by tier. The bases differ only in these.
struct Shares {
  first: vec3f,
  second: vec2f,
  third: f32,
}

// Unlike `mix`, it is exact between equal points, however large the share.
fn alongLine(start: vec3f, end: vec3f, share: f32) -> vec3f {
  return start + (end - start) * share;
}

fn pyramid(points: ControlPoints, shares: Shares) -> Pyramid {
  let a = alongLine(points[0], points[1], shares.first.x);
  let b = alongLine(points[1], points[2], shares.first.y);
  let c = alongLine(points[2], points[3], shares.first.z);
  let d = alongLine(a, b, shares.second.x);
  let e = alongLine(b, c, shares.second.y);
  return Pyramid(a, b, c, d, e, alongLine(d, e, shares.third));
}

// For a cubic Bézier curve.
fn casteljauShares(t: f32) -> Shares {
  return Shares(vec3f(t), vec2f(t), t);
}

// For a segment of a uniform cubic B-spline.
fn deBoorShares(t: f32) -> Shares {
  return Shares((t + vec3f(2.0, 1.0, 0.0)) / 3.0, (t + vec2f(1.0, 0.0)) / 2.0, t);
}

// The steps between a Catmull-Rom segment's four knots: each chord's length to the power `alpha`, which is 0 for a
// uniform spline, 0.5 for a centripetal one and 1 for a chordal one. No step is zero, even between equal points.
fn knotSpans(points: ControlPoints, alpha: f32) -> vec3f {
  let chords = vec3f(distance(points[0], points[1]), distance(points[1], points[2]), distance(points[2], points[3]));
  let shortest = 1e-8 * max(chords.x, max(chords.y, chords.z)) + 1e-20;
  return pow(max(chords, vec3f(shortest)), vec3f(alpha));
}

// For a Catmull-Rom segment with these `knotSpans`. It runs from p1 at t = 0 to p2 at t = 1.
fn barryGoldmanShares(spans: vec3f, t: f32) -> Shares {
  let sinceKnots = t * spans.y + vec3f(spans.x, 0.0, -spans.y);
  return Shares(sinceKnots / spans, sinceKnots.xy / (spans.xy + spans.yz), t);
}

// The Bézier points of the same segment.
fn catmullRomToBezier(points: ControlPoints, spans: vec3f) -> ControlPoints {
  let chord = points[2] - points[1];
  let outer = spans.xz;
  let ofChord = outer / (outer + spans.y);
  let ofOuter = (spans.y / outer) * (spans.y / (outer + spans.y));
  let leaving = chord * ofChord.x + (points[1] - points[0]) * ofOuter.x;
  let arriving = chord * ofChord.y + (points[3] - points[2]) * ofOuter.y;
  return ControlPoints(points[1], points[1] + leaving / 3.0, points[2] - arriving / 3.0, points[2]);
}
