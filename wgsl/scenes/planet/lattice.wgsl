// An octahedron with `n` edges along each of its own has as its vertices exactly the integer points with
// |x| + |y| + |z| = n. They unfold onto a grid of (2n + 1)² cells: the northern half in the middle, the
// southern in the corners, and the southern seams twice, along the border.
import package::lib::hash::childKey;

// Hashes are of coordinates scaled to this level, so a vertex keeps its hash at every level.
const FINEST_LEVEL = 24u;

fn signs(point: vec3i) -> vec3i {
  return (point >> vec3u(31u)) | vec3i(1);
}

// A southern point's cell is further out than its x and z, along both, by its depth below the equator.
fn cellToPoint(cell: vec2i, n: i32) -> vec3i {
  let flat = cell - n;
  let y = n - abs(flat.x) - abs(flat.y);
  let across = flat + signs(flat.xyx).xy * min(y, 0);
  return vec3i(across.x, y, across.y);
}

fn pointToCell(point: vec3i, n: i32) -> vec2i {
  return point.xz - signs(point).xz * min(point.y, 0) + n;
}

fn vertexKey(point: vec3i, level: u32, seedKey: u32) -> u32 {
  let finest = bitcast<vec2u>(point.xz) << vec2u(FINEST_LEVEL - level);
  // Given x and z, only the sign of y is left to tell.
  return childKey(childKey(seedKey, finest.x), 2u * finest.y + u32(point.y < 0));
}

// A new vertex lies between the cells `cell + step` and `cell - step`: along a row, a column, or the diagonal that
// runs round the centre. For a vertex of an earlier level the step is zero.
fn stepToParents(cell: vec2i, n: i32) -> vec2i {
  let odd = cell & vec2i(1);
  return vec2i(odd.x, select(odd.y, -odd.y, (cell.x < n) == (cell.y < n)));
}

// From a point with no negative coordinate, one step up in x and down in y. Where y is 0 that crosses a seam onto the
// next face, and the result is mirrored back. At a corner, which has only four neighbours, it repeats one.
fn stepAcross(point: vec3i) -> vec3i {
  let onSeam = i32(point.y == 0);
  let turns = onSeam & i32(point.z > 0);
  return point + vec3i(1 - 2 * onSeam + turns, 2 * onSeam - 1, -turns);
}

// The cell of `point * mirror`, for a point with no negative coordinate and a mirror of ±1 on each axis.
fn mirroredCell(point: vec3i, mirror: vec3i, n: i32) -> vec2i {
  return mirror.xz * (point.xz + select(0, point.y, mirror.y < 0)) + n;
}

// The cell of a corner of one of a square's two triangles, counter-clockwise from outside. The square is cut along
// the diagonal that runs round the centre.
fn cornerOfSquare(low: vec2i, half: u32, corner: u32, n: i32) -> vec2i {
  let mirrored = vec2i(low < vec2i(n));
  let leg = vec2i(i32(corner == 2u), i32(corner == 1u));
  let offset = select(leg, leg.yx, mirrored.x != mirrored.y);
  return low + (offset ^ mirrored ^ vec2i(i32(half)));
}

// The same for one of all 8n² triangles.
fn cellOfCorner(triangle: u32, corner: u32, level: u32) -> vec2i {
  let n = 1 << level;
  let square = i32(triangle >> 1u);
  return cornerOfSquare(vec2i(square & (2 * n - 1), square >> (level + 1u)), triangle & 1u, corner, n);
}

// The 4n² + 2 vertices are numbered once each: the poles, then four lunes of n × n from pole to pole.
fn pointOfVertex(vertex: u32, level: u32) -> vec3i {
  let n = 1 << level;
  if vertex < 2u {
    return vec3i(0, select(n, -n, vertex == 1u), 0);
  }
  let number = i32(vertex - 2u);
  var point = cellToPoint(vec2i((number & (n - 1)) + 1, (number >> level) & (n - 1)) + n, n);
  for (var lune = number >> (2u * level); lune > 0; lune--) {
    point = vec3i(-point.z, point.y, point.x);
  }
  return point;
}

fn vertexOfPoint(point: vec3i, level: u32) -> u32 {
  let n = 1 << level;
  if abs(point.y) == n {
    return u32(point.y < 0);
  }
  var turned = point;
  var lune = 0;
  for (; lune < 3 && (turned.x <= 0 || turned.z < 0); lune++) {
    turned = vec3i(turned.z, turned.y, -turned.x);
  }
  let place = pointToCell(turned, n) - n;
  return u32(2 + (lune * n + place.y) * n + place.x - 1);
}
