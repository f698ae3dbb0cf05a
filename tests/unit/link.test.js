import fc from 'fast-check';
import { expect, test } from 'vitest';
import { installCanvas } from '../../src/cli/canvas.ts';
import {
  asksForAnything,
  queryIn,
  readLink as readWith,
  writeLink as writeWith,
} from '../../src/links/link.ts';
import { defaultValues } from '../../src/model/params.ts';
import { parseValue } from '../../src/model/parse-value.ts';
import { applyChanges, describePicture } from '../../src/model/scene.ts';
import { parseColour } from '../../src/render/colour.ts';
import { anyBackground, anyLook } from '../support/any-look.js';
import { scenes } from '../support/scenes.js';

// Node has no page to set words or to parse colours.
installCanvas();
const readLink = (query) => readWith(query, undefined, parseColour);
const writeLink = (state) => writeWith(state, parseColour);

const anyPoint = fc.tuple(
  ...[0, 1, 2].map(() => fc.double({ min: -100, max: 100, noNaN: true }).map((value) => value + 0)),
);
const anyPath = fc
  .tuple(fc.array(anyPoint, { minLength: 2, maxLength: 5 }), fc.boolean(), fc.boolean())
  .map(([points, closed, hasUps]) =>
    hasUps ? { points, closed, ups: points.toReversed() } : { points, closed },
  );

function anyValue(param) {
  // Long tracks are slow to work out, and prove no more here.
  if (param === scenes.coaster.params.scale) return fc.constantFrom(0.0001, 0.37);
  if (param.kind === 'choice') return fc.constantFrom(...param.options);
  if (param.kind === 'path') return anyPath;
  if (param.kind === 'object') return fc.constant(null);
  if (param === scenes.shapes.params.font) return fc.constantFrom('serif', 'italic 700 1em "A, B", serif');
  if (param.kind === 'text') return fc.constantFrom('a&b=c', ' 1+1|#2 ', '100%,\\né');
  if (param.kind === 'toggle') return fc.boolean();
  const { min, max } = param;
  return param.integer
    ? fc.integer({ min, max })
    : fc.double({ min, max, noNaN: true }).map((value) => value + 0);
}

function isAllowed(scene, params) {
  try {
    return Boolean(describePicture(scene, applyChanges(scene, defaultValues(scene.params), params)));
  } catch {
    return false;
  }
}

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);

test.each(Object.keys(scenes))('a link brings back any state of %s', (name) => {
  const scene = scenes[name];
  const params = Object.entries(scene.params).map(([key, param]) => [
    key,
    fc.oneof(fc.constant(param.default), anyValue(param)),
  ]);
  const anyState = fc.record({
    scene: fc.constant(scene),
    params: fc.record(Object.fromEntries(params)),
    look: anyLook(),
    background: anyBackground(),
    backend: fc.constantFrom('auto', 'webgpu', 'webgl2'),
    orbit: fc.record({
      yaw: hundredths(-180, 180),
      pitch: hundredths(-90, 90),
      zoom: hundredths(1, 9),
      x: hundredths(-9, 9),
      y: hundredths(-9, 9),
      z: hundredths(-9, 9),
    }),
    speed: hundredths(0, 100),
    pausedAt: fc.option(fc.double({ min: 0, max: 4e9, noNaN: true }), { nil: undefined }),
    showsUi: fc.boolean(),
  });
  const playing = (state) => ({ ...state, pausedAt: undefined, playsFrom: state.pausedAt });
  fc.assert(
    fc.property(fc.oneof(anyState, anyState.map(playing)), (state) => {
      // Unlike a filter, this gives up if the scene refuses everything.
      fc.pre(isAllowed(scene, state.params));
      expect(readLink(writeLink(state))).toEqual({ state, problems: [] });
    }),
  );
});

test.each([
  ['1e6', 1e6],
  ['1e+6', 1e6],
  ['1,500,000', 1.5e6],
  ['+12', 12],
  ['1M', 1e6],
  ['1.1m', 1.1e6],
  ['250k', 250_000],
  ['4 B', 4e9],
  ['2,0000', 20_000],
  ['2,00', 200],
  ['5,00,000', 500_000],
  ['4000000000', 4e9],
])('count=%s is %d', (text, count) => {
  expect(readLink(`?count=${text}`)).toMatchObject({ state: { params: { count } }, problems: [] });
});

test.each([
  ['count=abc', 'count must be a whole number from 1 to 4,000,000,000, not "abc".'],
  ['count=-1', 'not "-1"'],
  ['count=', 'not ""'],
  ['count=1.5', 'not "1.5"'],
  ['count=1,5', 'not "1,5"'],
  ['count=0x10', 'not "0x10"'],
  ['count=4000000001', '4,000,000,000'],
  ['size=0/0', 'size must be a number'],
  ['scene=constructor', 'scene must be one of swarm'],
  ['backend=metal', 'auto, webgpu, webgl2, not "metal"'],
  ['cuont=5', 'There is no parameter "cuont"'],
  ['Count=5', 'There is no parameter "Count"'],
  ['flock=5', 'There is no parameter "flock"'],
  ['fish=5', 'There is no parameter "fish"'],
  ['count=1.0001k', 'not "1.0001k"'],
  ['count=1,5M', 'not "1,5M"'],
  ['palette=embre', 'palette must be one of auto, aurora'],
  ['palette=', 'not ""'],
  ['palette=0a2540,ff5a1', 'must be an opaque CSS colour, not "ff5a1"'],
  ['palette=0a254080', 'must be an opaque CSS colour'],
  [`palette=${Array(17).fill('abc')}`, 'not a list of 17'],
  ['background=whte', 'background must be a CSS colour or transparent, not "whte".'],
  ['background=url(x)', 'not "url(x)"'],
  ['blend=add', 'blend must be one of auto, light, ink'],
  ['aperture=2', 'aperture must be a number from 0 to 1'],
  ['palete=ice', 'There is no parameter "palete"'],
  ['t=-2', 't must be'],
  ['camera=1,2', 'camera must be six numbers'],
  ['camera=0,0,0,0,0,0', 'camera zoom must be'],
])('%s is named, and the rest of the link still counts', (query, message) => {
  const { state, problems } = readLink(`?${query}&seed=9&utm_source=mail`);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
  expect(state).toEqual(readLink('?seed=9').state);
});

test.each([
  ['palette=0a2540', ['#0a2540'], '0a2540'],
  ['palette=%230A2540,f50', ['#0A2540', '#f50'], '0a2540,ff5500'],
  ['palette=navy,+rgb(255,+90,+31)', ['navy', 'rgb(255, 90, 31)'], '000080,ff5a1f'],
  ['palette=gold', 'gold', 'gold'],
  ['palette=Ember', 'ember', 'ember'],
  ['palette=gold,', ['gold'], 'ffd700'],
])('%s is %j, and is written as %s', (query, palette, written) => {
  const { state, problems } = readLink(`?${query}`);
  expect([state.look.palette, problems]).toEqual([palette, []]);
  expect(writeLink(state)).toBe(`?scene=swarm&palette=${written}`);
});

test.each([
  ['white', 'white', 'white'],
  ['transparent', 'transparent', 'transparent'],
  ['ffffff', '#ffffff', 'ffffff'],
  ['%23fed', '#fed', 'ffeedd'],
  ['rgb(0+0+255/0.2)', 'rgb(0 0 255/0.2)', '0000ff33'],
])('background=%s is %s, and is written as %s', (text, background, written) => {
  const { state, problems } = readLink(`?background=${text}`);
  expect([state.background, problems]).toEqual([background, []]);
  expect(writeLink(state)).toBe(`?scene=swarm&background=${written}`);
});

test.each([
  ['?palette=#0a2540,#f50&seed=9', '?palette=#0a2540,#f50&seed=9'],
  ['?seed=9&palette=navy,#f50', '?seed=9&palette=navy,#f50'],
  ['?seed=9&background=#fff', '?seed=9&background=#fff'],
  ['?palette=navy#top', '?palette=navy'],
  ['?seed=#top', '?seed='],
])('the query of %s is %s', (address, query) => {
  expect(queryIn(new URL(address, 'https://midge.example'))).toBe(query);
});

test('of two values that clash, the first is kept', () => {
  const { state, problems } = readLink('?count=1e9&style=solid');
  expect(state.params).toMatchObject({ count: 1e9, style: 'auto' });
  expect(problems[0].message).toContain('at most 1,000,000 with style=solid');
});

test.each([
  'igsh',
  'msclkid',
  '_gl',
  'si',
  'fbclid',
  'utm_source',
  'ref',
  'feature',
  'mc_cid',
  's',
  '__proto__',
])('the key %s, which a site has added, is passed over', (key) => {
  expect(readLink(`?seed=9&${key}=abc`)).toEqual(readLink('?seed=9'));
  expect([asksForAnything(`?${key}=abc`), asksForAnything(`?${key}=abc&t=1`)]).toEqual([false, true]);
});

test('a value of ten million characters is refused, where a pattern that backtracks would take days', () => {
  const long = (unit) => unit.repeat(1e7 / unit.length);
  for (const text of [`${long('1')}x`, `${long('1,')}x`, `1${long(' ')}x`, `${long('1.')}kk`])
    expect(() => parseValue('count', scenes.swarm.params.count, text)).toThrow('count must be');
});
