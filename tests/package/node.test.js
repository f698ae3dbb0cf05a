import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENTRIES, lend, project, run } from './harness.js';

test('on a server, importing any entry does nothing, and parsePath works', () => {
  lend('three');
  const script = `
    const before = Object.keys(globalThis).length;
    for (const entry of ${JSON.stringify(ENTRIES)}) await import(entry);
    const [{ parsePath }, scenes] = [await import('midge'), await import('midge/scenes')];
    console.log(JSON.stringify([Object.keys(globalThis).length - before, Object.keys(scenes), await parsePath(new Blob(['1 2 3\\n4 5 6']))]));`;
  writeFileSync(join(project, 'server.js'), script);
  expect(JSON.parse(run('node', ['server.js']))).toEqual([
    0,
    ['coaster', 'code', 'planet', 'shapes', 'spline', 'starfield', 'swarm', 'toroid', 'tracks'],
    {
      points: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      closed: false,
    },
  ]);
});
