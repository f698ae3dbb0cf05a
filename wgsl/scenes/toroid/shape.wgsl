import package::lib::quad::quadCorner;

struct Toroid {
  radii: vec3f,
  hole: f32,
  // 2 / e1 and 2 / e2: c(w, e) and s(w, e) lie on the superellipse |x|^p + |y|^p = 1.
  powers: vec2f,
  segments: u32,
}

var<uniform> toroid: Toroid;

// `pow` promises nothing at zero.
fn power(base: f32, exponent: f32) -> f32 {
  return select(0.0, pow(max(base, 1e-30), exponent), base > 0.0);
}

// c(w, 2 - e) and s(w, 2 - e), from a point in the first quadrant. At a tip they are large but finite.
fn normalAt(point: vec2f, p: f32) -> vec2f {
  return pow(max(point, vec2f(1e-12)), vec2f(p - 1.0));
}

// A chord runs inside or outside its curve, so the point is first put back on it.
fn normalNear(chordPoint: vec2f, p: f32) -> vec2f {
  let point = max(abs(chordPoint), vec2f(1e-4));
  let scaled = point / max(point.x, point.y);
  let normal = normalAt(scaled, p);
  return normal * pow(dot(normal, scaled), 1.0 / p - 1.0);
}

// Each quadrant starts on a sample, whatever the number of segments, so every tip and crease is a vertex.
fn quadrantStart(quadrant: u32) -> u32 {
  return quadrant * toroid.segments / 4u;
}

fn sampleQuadrant(sample: u32) -> u32 {
  return (4u * sample + 3u) / toroid.segments;
}

fn quadrantSigns(quadrant: u32) -> vec2f {
  return vec2f(select(1.0, -1.0, quadrant == 1u || quadrant == 2u), select(1.0, -1.0, quadrant >= 2u));
}

fn surfacePoint(tube: vec2f, ring: vec2f) -> vec3f {
  return toroid.radii * vec3f((toroid.hole + tube.x) * ring, tube.y);
}

fn surfaceNormal(tube: vec2f, ring: vec2f) -> vec3f {
  return normalize(vec3f(tube.x * ring, tube.y) / toroid.radii);
}

// The quad that a triangle is half of: x counts round the ring, and y round the tube.
fn triangleQuad(triangle: u32) -> vec2u {
  return vec2u(triangle / 2u % toroid.segments, triangle / 2u / toroid.segments);
}

// The last quads end on the first vertices, so the mesh has no seam.
fn cellOfCorner(triangle: u32, corner: u32) -> vec2i {
  return vec2i((triangleQuad(triangle) + quadCorner(triangle % 2u * 3u + corner)) % toroid.segments);
}
