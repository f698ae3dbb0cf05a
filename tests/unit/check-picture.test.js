import { expect, test } from 'vitest';
import { describeContent } from '../../src/render/state.ts';
import floatTable from '../shaders/float_table.wgsl?reader';
import fill from '../shaders/mesh.wgsl?kernel';
import records from '../shaders/records.wgsl?reader';
import { pointsLayer, RED, sceneWith, squareLayer, tablePicture } from '../support/pictures.js';

const cloud = pointsLayer([[0, 0, 0, 1]]);
const square = squareLayer(RED);
const kernel = { width: 1, height: 1, shader: fill, uniforms: { fill: { value: RED } } };
const painted = (colour) => ({ ...cloud, uniforms: { paint: { colour } } });
const drawing = (changes) => ({ ...square, draws: [{ ...square.draws[0], ...changes }] });
const reading = (shader) => ({
  ...tablePicture(kernel),
  readers: { a: { shader, records: 1, components: 4 } },
});
const withBindings = (count, binding) => ({
  ...records,
  bindings: Array.from({ length: count }, () => ({ name: 'a', file: 'a.wgsl', ...binding })),
});
const circular = { ...kernel, tables: {} };
circular.tables.self = circular;

test.each([
  [{ ...cloud, uniforms: {} }, 'tests/shaders/points.wgsl needs the uniform "paint", as { colour }.'],
  [{ ...cloud, tables: {} }, 'tests/shaders/points.wgsl needs the table "points".'],
  [painted(undefined), 'needs "paint.colour" to be a list of 3, each a number, not undefined.'],
  [painted(1), 'needs "paint.colour" to be a list of 3, each a number, not 1.'],
  [painted([1, 0]), 'not a list of 2.'],
  [painted([1, 0, 0, 1]), 'not a list of 4.'],
  [painted([1, Number.NaN, 0]), 'not a list with NaN in it.'],
  [painted('red'), 'not "red".'],
  [{ ...cloud, animate: () => ({ paint: {} }) }, 'needs "paint.colour"'],
  [
    { ...cloud, cloud: { ...cloud.cloud, shader: fill } },
    'tests/shaders/mesh.wgsl was imported with ?kernel',
  ],
  [tablePicture({ ...kernel, uniforms: undefined }), 'tests/shaders/mesh.wgsl needs the uniform "fill"'],
  [tablePicture({ width: 1, height: 1, records: undefined }), 'The table "points" must come from createData'],
  [tablePicture(new Float32Array(4)), 'The table "points" must come from createData'],
  [
    tablePicture({ width: 2, height: 1, records: new Float32Array(4) }),
    'needs 8 numbers, four for each cell, not 4.',
  ],
  [tablePicture({ ...kernel, width: 0.5 }), `The table "points"'s width must be a whole number`],
  [tablePicture(circular), 'The table "self" depends on itself.'],
  [reading(floatTable), 'tests/shaders/float_table.wgsl must declare "points" as texture_2d<u32>'],
  [reading(fill), `A reader's shader must be imported from a "name.wgsl?reader"`],
  [
    reading(withBindings(13, { kind: 'uniform', bytes: 16, fields: [] })),
    'can have at most 12 uniforms, not 13.',
  ],
  [reading(withBindings(17, { kind: 'uintTexture' })), 'can have at most 16 tables, not 17.'],
  [reading(withBindings(1, { kind: 'uniform', bytes: 16_400, fields: [] })), 'the limit is 16,384'],
  [drawing({ surface: 'glass' }), 'The surface of tests/shaders/square.wgsl must be one of'],
  [drawing({ items: undefined }), 'The items of tests/shaders/square.wgsl must be a whole number'],
  [{ ...square, layers: [drawing({ surface: 'sprite' })] }, 'A picture with a sprite can draw only sprites'],
  [{ tables: null }, 'tables must be an object'],
  [{ layers: cloud }, 'layers must be a list'],
  [{ layers: [cloud, undefined] }, 'layers[1] must be an object, not undefined.'],
  [
    { ...cloud, layers: [{ cloud: cloud.cloud }] },
    'In layers[0]: tests/shaders/points.wgsl needs the uniform "paint"',
  ],
  [{ layers: [{ ...cloud, transfrom: [] }] }, 'In layers[0]: There is no field "transfrom"'],
  [{ layers: [{ ...cloud, transform: [1, 0, 0] }] }, 'In layers[0]: transform must be 16 finite numbers.'],
  [{ rig: () => ({ position: [0, 0, Number.NaN] }) }, "The rig's position must be 3 finite numbers."],
])('mistake %# is refused before any GPU is asked', (picture, message) => {
  expect(() => describeContent(sceneWith(picture), {})).toThrow(message);
});

test.each([
  ['a typed array for a vector', painted(Float64Array.from(RED))],
  ['inputs that nothing reads', { ...cloud, uniforms: { ...cloud.uniforms, spare: { a: 'b' } } }],
  ['a kernel whose records are undefined', tablePicture({ ...kernel, records: undefined })],
  ["a draw's own uniforms", { ...drawing({ uniforms: square.uniforms }), uniforms: undefined }],
  ['nothing at all', {}],
])('%s is allowed', (_, picture) => {
  expect(describeContent(sceneWith(picture), {}).picture).toMatchObject(picture);
});

test.each([
  ['u', [0, 2 ** 32 - 1, true], [-1, 0.5, 2 ** 32]],
  ['i', [-(2 ** 31), 2 ** 31 - 1], [2 ** 31, -0.5]],
])('an integer of type %s32 takes only what it can hold', (scalar, good, bad) => {
  const shader = withBindings(1, {
    kind: 'uniform',
    bytes: 16,
    fields: [{ name: 'n', word: 0, scalar, length: 1 }],
  });
  const check = (n) => () => describeContent(sceneWith({ ...reading(shader), uniforms: { a: { n } } }), {});
  for (const n of good) expect(check(n)).not.toThrow();
  for (const n of bad) expect(check(n)).toThrow(`needs "a.n" to be a whole number that fits`);
});
