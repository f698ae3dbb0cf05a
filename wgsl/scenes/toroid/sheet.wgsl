// The toroid as a GLB holds it: a sheet of quads, where x counts round the ring and y round the tube. It is slit
// between quadrants, so each side of a crease has its own normal, and each edge of the texture its own place.
import package::lib::quad::quadCorner;
import package::lib::table::recordAt;
import package::scenes::toroid::mesh::profiles;
import package::scenes::toroid::shape::{normalNear, quadrantSigns, quadrantStart, sampleQuadrant, surfaceNormal, surfacePoint, toroid};

struct Sheet {
  // The quads in a segment, each way. They lie flat on it, and serve only to carry more normals.
  cuts: vec2u,
}

var<uniform> sheet: Sheet;

struct SheetVertex {
  position: vec3f,
  normal: vec3f,
  uv: vec2f,
}

// A line of vertices, which runs across the sheet.
struct Line {
  point: vec2f,
  normal: vec2f,
  // How far round it is, from 0 to 1.
  share: f32,
}

// Each quadrant has one line more than it has quads.
fn linesRound(axis: u32) -> u32 {
  return toroid.segments * sheet.cuts[axis] + 4u;
}

fn lineAt(line: u32, axis: u32) -> Line {
  let cuts = sheet.cuts[axis];
  var quadrant = 0u;
  for (var next = 1u; next < 4u; next++) {
    quadrant += u32(line >= quadrantStart(next) * cuts + next);
  }
  let quad = line - quadrant;
  // The tube's profile comes first.
  let row = 1u - axis;
  let start = recordAt(profiles, vec2i(vec2u(quad / cuts % toroid.segments, row))).xy;
  let end = recordAt(profiles, vec2i(vec2u((quad / cuts + 1u) % toroid.segments, row))).xy;
  let point = start + (end - start) * (f32(quad % cuts) / f32(cuts));
  let normal = normalNear(point, toroid.powers[row]) * quadrantSigns(quadrant);
  return Line(point, normal, f32(quad) / f32(toroid.segments * cuts));
}

fn sheetVertex(vertex: u32) -> SheetVertex {
  let ring = lineAt(vertex % linesRound(0u), 0u);
  let tube = lineAt(vertex / linesRound(0u), 1u);
  return SheetVertex(surfacePoint(tube.point, ring.point), surfaceNormal(tube.normal, ring.normal), vec2f(ring.share, tube.share));
}

fn vertexOfCorner(triangle: u32, corner: u32) -> u32 {
  let across = toroid.segments * sheet.cuts.x;
  let quad = vec2u(triangle / 2u % across, triangle / 2u / across);
  let segment = quad / sheet.cuts;
  let lines = quad + vec2u(sampleQuadrant(segment.x), sampleQuadrant(segment.y)) + quadCorner(triangle % 2u * 3u + corner);
  return lines.y * linesRound(0u) + lines.x;
}
