import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRESET_ENTRIES, SCENE_ENTRIES } from '../../src/app/gallery/entries.ts';
import { installCanvas } from '../../src/cli/canvas.ts';
import { SCENE } from '../../src/links/catalogue.ts';
import { readLink } from '../../src/links/link.ts';
import { defaultValues } from '../../src/model/params.ts';
import { parseColour } from '../../src/render/colour.ts';
import { scenes } from '../support/scenes.js';

// Reading a link to shapes draws its words.
installCanvas();

const entries = [...Object.values(SCENE_ENTRIES), ...PRESET_ENTRIES];

test.each(Object.values(scenes))('$name has an entry, at its default parameters', (scene) => {
  const { state } = readLink(SCENE_ENTRIES[scene.name].link, undefined, parseColour);
  expect(state.scene).toBe(scene);
  expect(state.params).toEqual(defaultValues(scene.params));
});

test.each(entries)('the link of $title is sound, names a moment, and suits a phone', ({ link }) => {
  const { state, problems } = readLink(link, undefined, parseColour);
  expect(problems).toEqual([]);
  expect(state.pausedAt).toBeTypeOf('number');
  expect(state.params.count ?? 0).toBeLessThanOrEqual(1e6);
  if (state.params.level !== 'auto') expect(state.params.level ?? 0).toBeLessThanOrEqual(8);
});

test('the gallery has the scenes in the order of the menu', () => {
  expect(Object.keys(SCENE_ENTRIES)).toEqual(SCENE.options);
});

test('each entry has a picture of its own, and no picture is left over', () => {
  const pictures = readdirSync('public/gallery').map((name) => `gallery/${name}`);
  expect(entries.map(({ picture }) => picture).sort()).toEqual(pictures.sort());
});
