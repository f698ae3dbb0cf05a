// A vertex's normal: the sum of the cross products of the triangles round it, which weights them by area.
// With SEA, those below its level are lifted first.
import package::lib::table::recordAt;
import package::scenes::planet::lattice::{cellToPoint, mirroredCell, signs, stepAcross};
import package::scenes::planet::terrain::{flooded, terrain, vertices};

// Round a closed ring the vertex itself cancels out, and the six cross products come down to two.
fn ringSum(a: vec3f, b: vec3f, c: vec3f, d: vec3f, e: vec3f, f: vec3f) -> vec3f {
  return cross(a - c, b - f) + cross(c - e, d - f);
}

fn record(cell: vec2u) -> vec4f {
  let n = 1 << terrain.level;
  let point = cellToPoint(vec2i(cell), n);
  let mirror = signs(point);
  let p = abs(point);
  // A step down an axis from 0 lands on its negative side.
  let below = signs(point - 1);
  let downX = vec3i(below.x, mirror.yz);
  let downY = vec3i(mirror.x, below.y, mirror.z);
  let downZ = vec3i(mirror.xy, below.z);
  let a = recordAt(vertices, mirroredCell(stepAcross(p), downY, n)).xyz;
  let b = recordAt(vertices, mirroredCell(stepAcross(p.xzy).xzy, downZ, n)).xyz;
  let c = recordAt(vertices, mirroredCell(stepAcross(p.yzx).zxy, downZ, n)).xyz;
  let d = recordAt(vertices, mirroredCell(stepAcross(p.yxz).yxz, downX, n)).xyz;
  let e = recordAt(vertices, mirroredCell(stepAcross(p.zxy).yzx, downX, n)).xyz;
  let f = recordAt(vertices, mirroredCell(stepAcross(p.zyx).zyx, downY, n)).xyz;
  // Flooding all six after they are loaded lets their square roots overlap.
  @if(SEA) let sum = ringSum(flooded(a), flooded(b), flooded(c), flooded(d), flooded(e), flooded(f));
  @if(!SEA) let sum = ringSum(a, b, c, d, e, f);
  // Each mirrored axis reverses the ring.
  return vec4f(normalize(sum) * f32(mirror.x * mirror.y * mirror.z), 0.0);
}
