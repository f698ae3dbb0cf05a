import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPreset } from '../../src/app/work/presets.ts';
import { freshWork, withAppearance } from '../../src/app/work/work.ts';
import { coloursFromText } from '../../src/io/colour-text.ts';
import { presetFromJson, presetToJson } from '../../src/io/preset.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { parseColour } from '../../src/render/colour.ts';
import { anyBackground, anyHex, anyLook } from '../support/any-look.js';
import { scenes } from '../support/scenes.js';

const read = (text) => presetFromJson(text, scenes, parseColour);
const fixture = (version) => readFileSync(`tests/fixtures/preset-v${version}.json`, 'utf8');
const anyCss = fc.oneof(anyHex, fc.constantFrom('gold', 'rgb(10, 37, 64)', 'oklch(70% 0.1 200)', '#F50'));

test('a preset brings back any look and background, as they were written', () => {
  const base = read(fixture(1));
  fc.assert(
    fc.property(anyLook(anyCss), anyBackground(anyCss), (look, background) => {
      const preset = { ...base, look, background };
      const text = presetToJson(preset);
      expect(JSON.parse(text)).toMatchObject({ version: 2, look, background });
      expect(read(text)).toEqual(preset);
    }),
  );
});

test('a preset of version 1 has the spectrum and the night sky, whatever was set, and keeps them when saved again', () => {
  const first = { look: { ...DEFAULT_LOOK, palette: 'spectrum' }, background: null };
  const work = withAppearance(freshWork('start'), {
    look: { ...DEFAULT_LOOK, spin: 9 },
    background: 'white',
  });
  const preset = read(fixture(1));
  expect(withPreset(work, preset).appearance).toMatchObject(first);
  expect(read(presetToJson(preset))).toEqual({ ...preset, ...first });
});

test('a preset of version 2 opens whole', () => {
  const { camera, params, look, background } = JSON.parse(fixture(2));
  expect(read(fixture(2))).toMatchObject({ scene: scenes.swarm, orbit: camera, params, look, background });
});

test.each([
  ['"#ff5a1f"', '"orang"', 'damaged: A palette\'s colour must be an opaque CSS colour, not "orang".'],
  ['"white"', '7', 'damaged: background must be a CSS colour'],
  ['"spin"', '"spun"', 'damaged: There is no part of a look "spun"'],
  ['"look"', '"looks"', 'damaged: A look must be given as an object'],
])('a preset with %s changed to %s is refused', (right, wrong, message) => {
  expect(() => read(fixture(2).replace(right, wrong))).toThrow(message);
});

test('a list of colours can be pasted in any of the usual ways', () => {
  const anyWriting = fc.constantFrom(
    ...[',', ', ', ' ', ';\n', '\t'].map((gap) => (list) => list.join(gap)),
    (list) => JSON.stringify(list),
    (list) => list.join(' ').replaceAll('#', ''),
  );
  fc.assert(
    fc.property(fc.array(anyCss), anyWriting, (list, write) => {
      expect(coloursFromText(write(list))).toEqual(list);
    }),
  );
});
