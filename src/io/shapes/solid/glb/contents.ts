import type { GLTF } from '@gltf-transform/core';
import type { Computation } from '../../../../curves/computation.ts';
import { checkCount } from '../limits.ts';
import type { Accessors } from './accessors.ts';
import { lookUp } from './container.ts';
import { isInvisible, type Material, readMaterial } from './materials.ts';
import { countCopies, shownNodes } from './nodes.ts';
import { countItems, type Kind, listPrimitives } from './primitives.ts';

/** What the default scene shows of one kind. */
export interface Contents {
  readonly kind: Kind;
  /** Of triangles or points, in all copies. */
  readonly count: number;
  /** The primitives of each node that has some. */
  readonly nodes: ReadonlyMap<number, readonly GLTF.IMeshPrimitive[]>;
  readonly materials: ReadonlyMap<GLTF.IMeshPrimitive, Material>;
}

/** Lists a scene's triangles, or its points if it has none. What is past a limit is refused before any data is read. */
export function* listContents(json: GLTF.IGLTF, accessors: Accessors): Computation<Contents> {
  const shown = shownNodes(json);
  for (const kind of ['triangles', 'points'] as const) {
    const contents = yield* listKind(kind, shown, json, accessors);
    if (contents.count > 0) return contents;
  }
  throw new RangeError("This GLB's scene has no triangles or points that show.");
}

function* listKind(
  kind: Kind,
  shown: readonly number[],
  json: GLTF.IGLTF,
  accessors: Accessors,
): Computation<Contents> {
  const nodes = new Map<number, GLTF.IMeshPrimitive[]>();
  const materials = new Map<GLTF.IMeshPrimitive, Material>();
  let [count, parts] = [0, 0];
  for (const index of shown) {
    const node = lookUp(json.nodes, index, 'a node');
    if (node.mesh === undefined) continue;
    const mesh = lookUp(json.meshes, node.mesh, 'a mesh');
    const copies = countCopies(node, accessors);
    const kept: GLTF.IMeshPrimitive[] = [];
    for (const primitive of listPrimitives(mesh)) {
      const material = materials.get(primitive) ?? readMaterial(json, primitive.material);
      const size = isInvisible(material) ? 0 : copies * countItems(kind, primitive, accessors);
      if (size === 0) continue;
      count += size;
      kept.push(primitive);
      materials.set(primitive, material);
    }
    parts += Math.max(copies, 1) * (mesh.primitives?.length ?? 0);
    checkCount(count, kind);
    checkCount(parts, 'parts');
    if (kept.length > 0) nodes.set(index, kept);
    yield;
  }
  return { kind, count, nodes, materials };
}
