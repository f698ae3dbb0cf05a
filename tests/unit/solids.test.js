import { expect, onTestFinished, test, vi } from 'vitest';
import { Throughput } from '../../src/render/throughput.ts';
import { NullGpu } from '../support/null-backend.js';
import { RED, sceneWith, squareLayer } from '../support/pictures.js';

test.each([3, 4, 36])(
  'the largest slice of items of %d vertices is drawn in whole triangles, under the limit of Firefox on macOS',
  async (vertices) => {
    vi.spyOn(Throughput.prototype, 'slice').mockReturnValue(2 ** 28);
    onTestFinished(() => vi.restoreAllMocks());
    const layer = squareLayer(RED);
    const items = 3 * Math.ceil(2e7 / vertices);
    const gpu = new NullGpu();
    const renderer = await gpu.start(
      sceneWith({ ...layer, draws: [{ ...layer.draws[0], items, vertices }] }),
    );
    await renderer.renderAt(0);
    let end = 0;
    for (const draw of gpu.draws) {
      expect([draw.first * vertices, draw.vertices % 3]).toEqual([end, 0]);
      expect(draw.vertices).toBeLessThan(1e7);
      end += draw.vertices;
    }
    expect(end).toBe(items * vertices);
  },
);
