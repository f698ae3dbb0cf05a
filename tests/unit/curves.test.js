import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileCurves } from '../../src/compiler/compile.ts';
import { describeContent } from '../../src/render/state.ts';
import { library } from '../support/compile.js';
import { pointsLayer, sceneWith } from '../support/pictures.js';

const [, example] = /## Curves\n.*?```wgsl\n(.*?)```/s.exec(readFileSync('docs/shaders.md', 'utf8'));
const sources = { ...library, 'mine.wgsl': example.replaceAll('midge::', 'package::') };
const shader = await compileCurves({ sources, file: 'mine.wgsl' });

function describeWith(changes) {
  const layer = pointsLayer([[0, 0, 0, 1]]);
  const curves = {
    shader,
    count: () => 100,
    longest: 1,
    length: 100,
    typicalLength: 2,
    bend: 0.2,
    ...changes,
  };
  return describeContent(sceneWith({ ...layer, cloud: { ...layer.cloud, curves } }), {});
}

test("the docs' curves compile for both back ends, and make a picture", () => {
  expect(shader.plain.wgsl).toContain('atomicAdd');
  expect(shader.occluded.glsl.vertex).toContain('#version 300 es');
  expect(describeWith({}).picture.cloud.curves.shader).toBe(shader);
});

test.each([
  [{ shader: pointsLayer([]).cloud.shader }, '"name.wgsl?curves"'],
  [{ count: 100 }, 'count must be a function'],
  [{ longest: 65 }, 'longest must be a whole number from 1 to 64'],
  [{ bend: undefined }, 'bend must be 0 or more'],
])('mistake %# in a set of curves is named', (changes, message) => {
  expect(() => describeWith(changes)).toThrow(message);
});
