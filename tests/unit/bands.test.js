import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandRows, splitIntoBands } from '../../src/render/bands.ts';
import { NullGpu } from '../support/null-backend.js';
import { pileLayer, sceneWith } from '../support/pictures.js';

const MIB = 2 ** 20;
const bytesOf = (layout) => (layout === 'ink' ? 16 : 12);
const webgpu = (bindingBytes) => ({
  counterBytes: bytesOf,
  maxCounterRows: (layout, width) => Math.floor(bindingBytes / (width * bytesOf(layout))),
});
const countBands = (backend, [width, height], layout, depthUse, isFrugal = false) =>
  Math.ceil(height / bandRows(backend, { width, height }, { layouts: [layout], depthUse }, isFrugal));

test('at any size, bands cover the picture, fit the device, and have at least the rows of a 4K screen', () => {
  const side = fc.integer({ min: 1, max: 16_384 });
  const contents = fc.record({
    layouts: fc.subarray(['single', 'shared', 'ink']),
    depthUse: fc.constantFrom('none', 'test', 'read'),
  });
  const binding = fc.constantFrom(128 * MIB, 256 * MIB, 4096 * MIB);
  fc.assert(
    fc.property(side, side, contents, binding, fc.boolean(), (width, height, held, bytes, isFrugal) => {
      const rows = bandRows(webgpu(bytes), { width, height }, held, isFrugal);
      const bands = splitIntoBands(height, rows);
      expect(bands.reduce((end, { first, count }) => (first === end ? end + count : Number.NaN), 0)).toBe(
        height,
      );
      for (const layout of held.layouts) expect(rows * width * bytesOf(layout)).toBeLessThanOrEqual(bytes);
      expect(bands.length).toBeLessThanOrEqual(Math.ceil(height / Math.floor(2 ** 23 / width)));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['5K with solids', [5120, 2880], 'single', 'read'],
  ['6K with ink and solids', [6144, 3456], 'ink', 'read'],
  ['8K with ink', [7680, 4320], 'ink', 'none'],
])('a screen of %s is one band where the device allows', (_, ...picture) => {
  expect(countBands(webgpu(1024 * MIB), ...picture)).toBe(1);
  expect(countBands(webgpu(128 * MIB), ...picture)).toBeGreaterThan(1);
});

test('an export, or a picture larger than any screen, takes little memory for its bands', () => {
  const device = webgpu(4096 * MIB);
  expect(countBands(device, [5120, 2880], 'single', 'none', true)).toBe(1);
  expect(countBands(device, [5120, 2880], 'single', 'read', true)).toBe(2);
  expect(countBands(device, [8192, 8192], 'single', 'none')).toBe(4);
  expect(countBands(device, [8192, 8192], 'single', 'read')).toBe(8);
});

test('a GPU with no memory for a whole 8K screen draws it in bands', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(sceneWith(pileLayer(9)));
  const [backend] = gpu.backends;
  const { createCounters } = backend;
  const rowsAsked = [];
  backend.createCounters = (width, rows, layout) => {
    rowsAsked.push(rows);
    gpu.canAllocate = () => rows < 4320;
    const counters = createCounters.call(backend, width, rows, layout);
    gpu.canAllocate = () => true;
    return counters;
  };
  await renderer.resize(7680, 4320);
  await renderer.renderAt(0);
  expect([rowsAsked, gpu.misuses]).toEqual([[4320, 2160], []]);
});
