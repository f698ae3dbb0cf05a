import { readdirSync, readFileSync } from 'node:fs';
import { analyse } from 'scslre';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { parseColour } from '../../src/render/colour.ts';

function patternsIn(file) {
  const found = [];
  const visitor = new Visitor({
    Literal: ({ regex }) => regex && found.push({ file, pattern: new RegExp(regex.pattern, regex.flags) }),
  });
  visitor.visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return found;
}

const isSuperLinear = (pattern) => analyse(pattern).reports.length > 0;

test.each([/^\d+\.?\d*$/, /\s+$/, /^(a+)+$/])('the check finds that %s is slow', (pattern) => {
  expect(isSuperLinear(pattern)).toBe(true);
});

test('no pattern in the source takes more than linear time', () => {
  const patterns = readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => patternsIn(`src/${name}`));
  expect(patterns.length).toBeGreaterThan(50);
  expect(patterns.filter(({ pattern }) => isSuperLinear(pattern))).toEqual([]);
});

test('a colour with long numbers is refused or read, without a freeze', () => {
  const digits = '0'.repeat(10_000);
  expect(parseColour(`rgb(${digits},${digits},${digits},${digits}x`)).toBeUndefined();
  expect(parseColour(`rgb(255.${digits}, 0.${digits}, 0)`)).toEqual([1, 0, 0, 1]);
});
