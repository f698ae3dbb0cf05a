import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeCompactTopology } from '../../src/build/coasts.ts';

test('the coasts that are built in are those of world-atlas, number for number', () => {
  const json = readFileSync('node_modules/world-atlas/land-50m.json', 'utf8');
  const built = new Function(writeCompactTopology(json).replace('export default', 'return'))();
  expect(built).toEqual(JSON.parse(json));
});
