import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, run } from './harness.js';

test('on a server, importing does nothing, and parsePath works', () => {
  const script = `
    const before = Object.keys(globalThis).length;
    const [{ parsePath }, scenes] = [await import('midge'), await import('midge/scenes'), await import('midge/panel'), await import('midge/stress'), await import('midge/maplibre')];
    console.log(JSON.stringify([Object.keys(globalThis).length - before, Object.keys(scenes), await parsePath(new Blob(['1 2 3\\n4 5 6']))]));`;
  writeFileSync(join(project, 'server.js'), script);
  expect(JSON.parse(run('node', ['server.js']))).toEqual([
    0,
    ['coaster', 'planet', 'starfield', 'swarm', 'toroid', 'tracks'],
    {
      points: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      closed: false,
    },
  ]);
});
