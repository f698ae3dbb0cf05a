// A vertex's normal: the sum of the cross products of the triangles round it, which weights them by area.
import package::scenes::planet::lattice::{pointToCell, cellToPoint, signs, stepAcross};
import package::scenes::planet::terrain::{positionAt, terrain};

fn record(cell: vec2u) -> vec4f {
  let n = 1 << terrain.level;
  let point = cellToPoint(vec2i(cell), n);
  let mirror = signs(point);
  let p = point * mirror;
  let a = positionAt(pointToCell(mirror * stepAcross(p), n));
  let b = positionAt(pointToCell(mirror * stepAcross(p.xzy).xzy, n));
  let c = positionAt(pointToCell(mirror * stepAcross(p.yzx).zxy, n));
  let d = positionAt(pointToCell(mirror * stepAcross(p.yxz).yxz, n));
  let e = positionAt(pointToCell(mirror * stepAcross(p.zxy).yzx, n));
  let f = positionAt(pointToCell(mirror * stepAcross(p.zyx).zyx, n));
  // Round a closed ring the vertex itself cancels out, and the six cross products come down to two.
  let sum = cross(a - c, b - f) + cross(c - e, d - f);
  // Each mirrored axis reverses the ring.
  return vec4f(normalize(sum) * f32(mirror.x * mirror.y * mirror.z), 0.0);
}
