import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { withoutRunning } from '../../src/app/work/code.ts';
import { completed } from '../../src/app/work/complete.ts';
import { USUAL_MODE, withPath, withPathInView } from '../../src/app/work/fitting.ts';
import { loadPreset, withPreset } from '../../src/app/work/presets.ts';
import { takeStep, UndoHistory } from '../../src/app/work/undo.ts';
import { freshWork, newUserPath, withoutSharedPath, withPending } from '../../src/app/work/work.ts';
import { checkPath } from '../../src/curves/path.ts';
import { presetToJson } from '../../src/io/preset.ts';
import { asksForAnything, readLink, sceneNameIn } from '../../src/links/link.ts';
import { PARAM_NAMES } from '../../src/links/param-names.ts';
import { defaultValues } from '../../src/model/params.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { rideableScale } from '../../src/scenes/coaster/scale.ts';
import { scenes } from '../support/scenes.js';

/** The files and packages that are fetched together with these files. */
function staticImports(...entries) {
  const found = new Set(entries);
  for (const file of found) {
    if (!file.endsWith('.ts')) continue;
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )(?:[^;']*? from )?'([^']+)';/gm,
    );
    for (const [, target] of imports)
      found.add(target.startsWith('.') ? posix.join(posix.dirname(file), target) : target);
  }
  return [...found];
}

const PAGE = ['src/app/main.ts', 'src/app/interface.ts'];

test('the page itself imports no scene, no compiler and no code editor', () => {
  const files = staticImports(...PAGE);
  expect(files).toEqual(expect.arrayContaining(['src/engine/engine.ts', 'tweakpane']));
  expect(files.filter((file) => /^src\/(scenes|compiler)\/|codemirror/.test(file))).toEqual([]);
});

test.each(Object.keys(scenes))('%s and its interface import no other scene', (name) => {
  const entries = [`src/scenes/${name}/index.ts`, `src/app/${name}/interface.ts`].filter(existsSync);
  const loaded = staticImports(...entries).filter((file) => /^src\/scenes\/(\w+\/)?index\.ts$/.test(file));
  expect(loaded).toEqual([`src/scenes/${name}/index.ts`]);
});

test.each(Object.values(scenes))('the list of names has those of $name', ({ name, params }) => {
  // Sites add `source` to the links that pass through them.
  const names = Object.keys(params).filter((key) => key !== 'source');
  expect(PARAM_NAMES[name].split(' ').sort()).toEqual(names.sort());
});

test("another scene's key gets a message, and a site's own key does not", () => {
  expect(String(readLink('?scene=starfield&fish=3').problems)).toContain('There is no parameter "fish"');
  expect(readLink('?scene=starfield&source=mail').problems).toEqual([]);
  expect(['?fihs=3', '?source=mail'].map(asksForAnything)).toEqual([true, false]);
  for (const link of ['', '?scene=plant', '?scene=+toroid', '?scene=planet&scene=toroid'])
    expect(sceneNameIn(link)).toBe(readLink(link).state.scene.name);
});

const fail = (problem) => {
  throw problem;
};
const triangle = (size) =>
  newUserPath(
    'triangle',
    checkPath({
      points: [
        [0, 0, 0],
        [size, 0, 0],
        [0, 0, size],
      ],
      closed: true,
    }),
  );

test.each(Object.values(scenes))('$name starts at its defaults', async (scene) => {
  const params = withoutSharedPath(scene.name, withoutRunning(defaultValues(scene.params)));
  const work = await completed(freshWork('start'), scene, fail);
  expect(work.scenes[scene.name]).toEqual({
    params,
    orbit: homeOrbit(scene, params),
    origin: 'start',
    isPending: false,
  });
});

test('a stored value that the scene refuses is reported, and the others are kept', async () => {
  const params = { fish: -1, minSpeed: 3, gone: 1 };
  const problems = [];
  const stored = withPending(freshWork('start'), 'coaster', { params, orbit: { yaw: 'left' } });
  const work = await completed(stored, scenes.coaster, ({ message }) => problems.push(message));
  expect(work.scenes.coaster.params).toMatchObject({ fish: scenes.coaster.params.fish.default, minSpeed: 3 });
  expect(problems).toEqual(
    ['fish must be', '"gone"', 'camera yaw'].map((text) => expect.stringContaining(text)),
  );
});

test('a path that was opened elsewhere is fitted when the coaster is shown, also from a save', async () => {
  expect(USUAL_MODE).toBe(scenes.swarm.params.mode.default);
  const own = triangle(0.1);
  const work = withPathInView(
    withPending(freshWork('start'), 'coaster', { params: { fish: 7 } }),
    own,
    'swarm',
  );
  const json = presetToJson({ ...readLink('?scene=toroid').state, otherScenes: work.scenes });
  for (const stored of [work, withPreset(freshWork('later'), await loadPreset(json), own)]) {
    const { params } = (await completed(stored, scenes.coaster, fail)).scenes.coaster;
    expect(params).toMatchObject({ fish: 7, view: 'overview', scale: rideableScale(own.path) });
    expect(stored.scenes.swarm.params.mode).toBe('stream');
  }
});

test('undo fits the coaster to the path that it brings back', async () => {
  const before = withPath(freshWork('start'), triangle(0.1));
  const after = withPath(before, triangle(5));
  const history = new UndoHistory();
  history.record({ sceneName: 'swarm', before, after });
  const undone = takeStep(await completed(after, scenes.coaster, fail), history.next('undo'), 'undo');
  const { scale } = (await completed(undone, scenes.coaster, fail)).scenes.coaster.params;
  expect(scale).toBe(rideableScale(before.path.path));
});
