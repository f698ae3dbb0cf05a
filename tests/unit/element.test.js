import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AttributeTracker } from '../../src/element/attribute-tracker.ts';
import { parseAttribute, readAttributes } from '../../src/element/attributes.ts';
import { progressThrough } from '../../src/element/scroll-progress.ts';
import { listWords } from '../../src/element/shadow-content.ts';
import { interleave } from '../../src/element/src-loader.ts';
import { loadScene } from '../../src/links/catalogue.ts';
import { COMMON_KEYS } from '../../src/links/keys.ts';
import { defaultValues } from '../../src/model/params.ts';
import { scenes } from '../support/scenes.js';

const toAttributes = (texts) => Object.entries(texts).map(([name, value]) => ({ name, value }));
const read = (texts, scene = scenes.tracks) => Object.fromEntries(readAttributes(toAttributes(texts), scene));

test.each(Object.keys(scenes))('%s loads by name, and each of its keys is an attribute', async (name) => {
  const scene = await loadScene(name);
  expect(scene).toBe(scenes[name]);
  for (const key of [...Object.keys(scene.params), ...COMMON_KEYS]) {
    const hyphenated = key.replace(/[A-Z]/g, '-$&');
    for (const spelt of [key, hyphenated, `midge-${key}`])
      expect(read({ [spelt.toLowerCase()]: 'x' }, scene)).toEqual({ [key]: 'x' });
  }
});

test("HTML's and other libraries' attributes are passed over, and slips are not", () => {
  const others =
    'id class title hidden slot role part onerror data-count aria-label x-data :count _nghost-a ui';
  expect(
    read({ ...Object.fromEntries(others.split(' ').map((name) => [name, '1'])), style: 'color: red' }),
  ).toEqual({});
  for (const slip of ['cuont', 'colour', 'max-fpss', 'scroll-morp', 'midge-nothing', 'constructor']) {
    expect(Object.keys(read({ [slip]: '1' }))).toEqual([slip]);
    expect(() => parseAttribute(scenes.tracks, slip, '1')).toThrow(`There is no attribute "${slip}"`);
  }
});

test('a value that clashed is reported once, and taken when another makes room for it', async () => {
  const [host, problems] = [{}, []];
  const settings = new AttributeTracker(host, ({ message }) => problems.push(message));
  const shown = { scene: scenes.coaster, params: defaultValues(scenes.coaster.params) };
  const { minSpeed, maxSpeed } = shown.params;
  const change = async (texts) => {
    host.attributes = toAttributes({ scene: 'coaster', maxspeed: String(minSpeed - 0.5), ...texts });
    return (await settings.read(shown, new AbortController().signal)).params;
  };
  expect(maxSpeed).toBeGreaterThan(minSpeed);
  expect(await change({})).toEqual({});
  expect(await change({ seed: '2' })).toEqual({ seed: 2 });
  expect(await change({ minspeed: String(minSpeed - 1) })).toEqual({
    seed: shown.params.seed,
    minSpeed: minSpeed - 1,
    maxSpeed: minSpeed - 0.5,
  });
  expect(problems).toEqual([expect.stringContaining('must be at most maxSpeed')]);
});

test('code comes from src or from source, and broken code never gives way to the example', async () => {
  const source =
    'import midge::lib::time::Time;\nfn position(index: u32, time: Time) -> vec3f { return vec3f(0.0); }';
  const asFile = (text) => `data:,${encodeURIComponent(text)}`;
  const start = (texts) => {
    const host = { attributes: toAttributes({ scene: 'code', ...texts }) };
    return new AttributeTracker(host, expect.unreachable).read(undefined, new AbortController().signal);
  };
  expect((await start({ src: asFile(source) })).params).toEqual({ source });
  await expect(start({ src: asFile('fn position() {') })).rejects.toThrow('code.wgsl:1:');
  await expect(start({ source: 'fn position() {' })).rejects.toThrow('code.wgsl:1:');
  await expect(start({ src: 'data:' })).rejects.toThrow('could not be loaded');
});

test('files take the places that the words keep for them', () => {
  expect(interleave(['*', 'A', '*', 'B'], [1, 2, 3])).toEqual([1, 'A', 2, 'B', 3]);
  expect(interleave(['*', '*'], [1])).toEqual([1, '*']);
});

test('wherever a box lies, scrolling from top to bottom takes it from 0 to 1, and never back', () => {
  const length = fc.integer({ min: 2, max: 3000 });
  const gap = fc.oneof(fc.constant(0), length);
  fc.assert(
    fc.property(length, gap, length, gap, (view, above, height, below) => {
      const end = above + height + below - view;
      fc.pre(end >= 2);
      const shares = Array.from({ length: 21 }, (_, i) =>
        progressThrough({ position: (end * i) / 20, end, height: view }, above, height),
      );
      expect([shares[0], shares[20]]).toEqual([0, 1]);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    }),
  );
});

test("a screen reader is told the shapes' words, and not the names of their files", () => {
  const names = ['Hello', 'logo.svg', 'icon.GIF', 'photo.avif', 'scan.ply.gz', 'Node.js'];
  expect(listWords(names.map((name) => ({ name })))).toBe('Hello, Node.js');
});
