import { BufferAttribute, BufferGeometry } from 'three/webgpu';

const CORNERS = [1, 0, 0, 0, 1, 0, 0, 0, 1, -1, 0, 0, 0, -1, 0, 0, 0, -1];
const FACES = [0, 1, 2, 2, 1, 3, 3, 1, 5, 5, 1, 0, 2, 4, 0, 3, 4, 2, 5, 4, 3, 0, 4, 5];

/** The same subdivision on the CPU, in typed arrays alone, with three.js's normals. */
export function buildOnCpu(levels, displacement, seed) {
  const positions = new Float32Array(3 * (4 ** (levels + 1) + 2));
  positions.set(CORNERS);
  let indices = Uint32Array.from(FACES);
  let vertices = 6;
  let random = Math.imul(seed + 1, 0x9e3779b9);

  for (let level = 1; level <= levels; level++) {
    const bump = (displacement / 2 ** (level - 1)) * 2 ** -31;
    // A vertex has at most six edges, so the edge table is six slots for each: the far end and the midpoint.
    const edges = new Uint32Array(12 * vertices);
    const midpoint = (from, to) => {
      const low = Math.min(from, to);
      const high = Math.max(from, to);
      let slot = 12 * low;
      for (; edges[slot] !== 0; slot += 2) if (edges[slot] === high) return edges[slot + 1];
      const ax = positions[3 * low];
      const ay = positions[3 * low + 1];
      const az = positions[3 * low + 2];
      const bx = positions[3 * high];
      const by = positions[3 * high + 1];
      const bz = positions[3 * high + 2];
      random = Math.imul(random, 0x915f77f5) + 1;
      const radius =
        (Math.sqrt(ax * ax + ay * ay + az * az) + Math.sqrt(bx * bx + by * by + bz * bz)) / 2 + bump * random;
      const scale = radius / Math.sqrt((ax + bx) ** 2 + (ay + by) ** 2 + (az + bz) ** 2);
      positions[3 * vertices] = (ax + bx) * scale;
      positions[3 * vertices + 1] = (ay + by) * scale;
      positions[3 * vertices + 2] = (az + bz) * scale;
      edges[slot] = high;
      edges[slot + 1] = vertices;
      return vertices++;
    };

    const finer = new Uint32Array(4 * indices.length);
    for (let i = 0; i < indices.length; i += 3) {
      for (let corner = 0; corner < 3; corner++) {
        const middle = midpoint(indices[i + corner], indices[i + ((corner + 1) % 3)]);
        finer[4 * i + 3 * corner] = indices[i + corner];
        finer[4 * i + 3 * corner + 1] = middle;
        finer[4 * i + 3 * ((corner + 1) % 3) + 2] = middle;
        finer[4 * i + 9 + corner] = middle;
      }
    }
    indices = finer;
  }

  if (3 * vertices !== positions.length) throw new Error('The CPU planet is not welded.');
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setIndex(new BufferAttribute(indices, 1)).computeVertexNormals();
  return geometry;
}
