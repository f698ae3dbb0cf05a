import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseValue } from '../../src/model/parse-value.ts';
import { describeContent } from '../../src/render/state.ts';
import { coaster, planet, shapes, spline, starfield, swarm, toroid, tracks } from '../../src/scenes/index.ts';

/** Each scene, and the pages that list its parameters. The first page to list one counts. */
const DOCUMENTED = [
  [swarm, ['swarm', 'asteroids']],
  [planet, ['planet', 'earth', 'asteroids']],
  [starfield, ['starfield']],
  [toroid, ['toroid']],
  [coaster, ['coaster']],
  [shapes, ['shapes']],
  [tracks, ['tracks']],
  [spline, ['spline']],
].map(([scene, pages]) => ({ scene, name: scene.name, pages }));

const readPage = (page) => readFileSync(`docs/${page}.md`, 'utf8');
const quoted = (value) => `\`${String(value).replaceAll('|', '\\|')}\``;

function written(value) {
  if (value === '') return 'empty';
  if (typeof value !== 'number') return quoted(value);
  if (value >= 1e21) return String(value).replace('+', '');
  return value.toLocaleString('en-US', { maximumFractionDigits: 9 }).replace('-', '−');
}

function allowedValues(param) {
  const range = () => `${written(param.min)} to ${written(param.max)}`;
  if (param.kind === 'number') return range();
  if (param.kind === 'optional') return `${range()}, or ${written(param.default)}`;
  if (param.kind === 'choice') return param.options.map(quoted).join(', ');
  if (param.kind === 'toggle') return '`true`, `false`';
  return param.kind === 'text' ? 'text' : expect.stringMatching(/, or `null`$/);
}

/** The values and the default of each name in a page's table of parameters. */
function listedIn(page) {
  const [, table] = /\| Name \| Values \| Default \| Meaning \|\n.*?\n(.*?)\n\n/s.exec(readPage(page));
  return table.split('\n').flatMap((row) => {
    const [names, values, initial] = row.slice(2).split(' | ');
    return names.match(/\w+/g).map((name) => [name, { values, initial }]);
  });
}

describe.each(DOCUMENTED)('$name', ({ scene, pages }) => {
  test('the docs list every parameter, with its values and its default', () => {
    const expected = Object.entries(scene.params).map(([name, param]) => [
      name,
      { values: allowedValues(param), initial: written(param.default) },
    ]);
    expect(Object.fromEntries(pages.flatMap(listedIn).reverse())).toEqual(Object.fromEntries(expected));
  });

  test('every row of the panel has a label, and a hint with no full stop', () => {
    const rows = Object.entries(scene.params).filter(([, { kind }]) => kind !== 'path' && kind !== 'object');
    const isWrong = ([, { label = '', hint = '' }]) => !/^[A-Z]/.test(label) || !/^[A-Z\d].*[^.]$/.test(hint);
    expect(rows.filter(isWrong).map(([name]) => name)).toEqual([]);
  });
});

test.each(['seed', 'view', 'size', 'trail', 'level', 'displacement', 'material'])(
  '%s has one label and one unit in all the scenes',
  (name) => {
    const params = DOCUMENTED.flatMap(({ scene }) => scene.params[name] ?? []);
    expect(params.length).toBeGreaterThan(1);
    expect(new Set(params.map(({ label, unit }) => `${label} ${unit}`)).size).toBe(1);
  },
);

// Words need a canvas, so the link of the scene `shapes` cannot be described here.
test.each([
  'swarm',
  'planet',
  'planet-camera',
  'earth',
  'asteroids',
  'starfield',
  'toroid',
  'coaster',
  'tracks',
  'exploring',
  'maps',
  'spline',
])('the page %s leads with a link that its scene takes', (page) => {
  const [, query] = /^# .*\n\n {4}\/\?(.*)/.exec(readPage(page));
  const { scene: sceneName, camera: _, ...texts } = Object.fromEntries(new URLSearchParams(query));
  const { scene } = DOCUMENTED.find(({ name }) => name === sceneName);
  const values = Object.entries(texts).map(([name, text]) => [
    name,
    parseValue(name, scene.params[name], text),
  ]);
  expect(describeContent(scene, Object.fromEntries(values)).params).toMatchObject(Object.fromEntries(values));
});
