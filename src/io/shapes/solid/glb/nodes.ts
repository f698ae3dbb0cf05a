import type { GLTF } from '@gltf-transform/core';
import { mat4n } from 'wgpu-matrix';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import type { Accessors } from './accessors.ts';
import { checkList, checkVector, damaged, findExtension, lookUp } from './container.ts';

export type Matrix = number[];

const IDENTITY: Matrix = mat4n.identity();

/** Every node's matrix to the world. */
export function* placeNodes({ nodes = [] }: GLTF.IGLTF): Computation<Matrix[]> {
  const queue = findRoots(nodes);
  const matrices: Matrix[] = new Array(nodes.length);
  for (const root of queue) matrices[root] = IDENTITY;
  for (let turn = 0; turn < queue.length; turn++) {
    const index = queue[turn];
    // Until now it has held its parent's.
    matrices[index] = mat4n.multiply(matrices[index], localMatrix(nodes[index]));
    for (const child of nodes[index].children ?? []) {
      matrices[child] = matrices[index];
      queue.push(child);
    }
    if (isPause(turn)) yield;
  }
  if (queue.length < nodes.length) throw damaged('a node is its own ancestor');
  return matrices;
}

/** The nodes that show in the default scene. */
export function shownNodes({ nodes = [], scenes, scene = 0 }: GLTF.IGLTF): number[] {
  const roots = scenes?.length
    ? checkList(lookUp(scenes, scene, 'a scene').nodes, "scene's nodes")
    : findRoots(nodes);
  const reached = new Set(roots);
  const shown: number[] = [];
  for (const index of reached) {
    const node = lookUp(nodes, index, 'a node');
    if (findExtension<{ visible?: boolean }>(node, 'KHR_node_visibility')?.visible === false) continue;
    shown.push(index);
    for (const child of node.children ?? []) reached.add(child);
  }
  return shown;
}

function findRoots(nodes: readonly GLTF.INode[]): number[] {
  const hasParent = new Uint8Array(nodes.length);
  for (const { children } of nodes) {
    for (const child of checkList(children, "node's children")) {
      lookUp(nodes, child, 'a node');
      if (hasParent[child]++) throw damaged('a node has two parents, or is its own ancestor');
    }
  }
  return [...nodes.keys()].filter((index) => !hasParent[index]);
}

function localMatrix({ matrix, translation, rotation, scale }: GLTF.INode): Matrix {
  if (matrix) return checkVector(matrix, IDENTITY, "a node's matrix");
  return compose(
    checkVector(translation, [0, 0, 0], "a node's translation"),
    checkVector(rotation, [0, 0, 0, 1], "a node's rotation"),
    checkVector(scale, [1, 1, 1], "a node's scale"),
  );
}

function compose(translation: number[], rotation: number[], scale: number[]): Matrix {
  const matrix = mat4n.scale(mat4n.fromQuat(rotation), scale);
  return mat4n.setTranslation(matrix, translation, matrix);
}

function instanceAttributes(node: GLTF.INode): Record<string, number> {
  return (
    findExtension<{ attributes?: Record<string, number> }>(node, 'EXT_mesh_gpu_instancing')?.attributes ?? {}
  );
}

export function countCopies(node: GLTF.INode, accessors: Accessors): number {
  const [first] = Object.values(instanceAttributes(node));
  return first === undefined ? 1 : accessors.count(first);
}

/** A matrix for each copy of a node's mesh. */
export function* placeCopies(node: GLTF.INode, toWorld: Matrix, accessors: Accessors): Computation<Matrix[]> {
  const attributes = instanceAttributes(node);
  const count = countCopies(node, accessors);
  function* open(name: string, standard: number[]): Computation<(copy: number) => number[]> {
    if (attributes[name] === undefined) return () => standard;
    const { length } = standard;
    const values = yield* accessors.floats(attributes[name], length === 3 ? 'VEC3' : 'VEC4', count);
    return (copy) => standard.map((_, part) => values[length * copy + part]);
  }
  const translation = yield* open('TRANSLATION', [0, 0, 0]);
  const rotation = yield* open('ROTATION', [0, 0, 0, 1]);
  const scale = yield* open('SCALE', [1, 1, 1]);
  const matrices: Matrix[] = [];
  for (let copy = 0; copy < count; copy++) {
    matrices.push(mat4n.multiply(toWorld, compose(translation(copy), rotation(copy), scale(copy))));
    if (isPause(copy)) yield;
  }
  return matrices;
}
