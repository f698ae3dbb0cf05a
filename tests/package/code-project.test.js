import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipProject } from '../../src/app/code/project.ts';
import { readLink } from '../../src/links/link.ts';
import { parseColour } from '../../src/render/colour.ts';
import '../support/scenes.js';
import { buildSite, EXPOSE, open, writeSite } from './harness.js';

/** Its names clash with the scene's and with JavaScript's, and a hint has all that could end a string. */
const SOURCE = `import midge::lib::time::Time;
struct Shape {
  count: u32, // 2 (1 to 9) It's "\${odd}" \\ */
  window: vec2f, // 0.5 0.25
  tint: vec3f, // #ff0000
}
var<uniform> shape: Shape;
fn position(index: u32, time: Time) -> vec3f {
  return vec3f(f32(shape.count), shape.window.y, shape.tint.g);
}
`;

test('code that is saved as a project builds, and draws with its uniforms, look and camera', async () => {
  const keys = {
    source: SOURCE,
    uniforms: 'count:3,tint:#008000',
    count: 50,
    radius: 4,
    palette: 'ff0000,0000ff',
  };
  const link = `?scene=code&background=white&camera=10,20,1.5,0,0,0&${new URLSearchParams(keys)}`;
  const { state, problems } = readLink(link, undefined, parseColour);
  expect(problems).toEqual([]);
  const { name, zip } = await zipProject('../Ring <b>.wgsl (edited)', state);
  expect(name).toBe('my-ring-b');
  const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  const files = Object.fromEntries(
    entries.map(([path, bytes]) => [path.replace(`${name}/`, ''), strFromU8(bytes)]),
  );
  const root = writeSite(name, files);
  appendFileSync(join(root, 'main.ts'), EXPOSE);
  await buildSite(root);

  const { expectEngine, type } = await open(root, { reducedMotion: 'reduce' });
  await expectEngine((e) => [e.look.palette, e.background, e.orbit.zoom]).toEqual([
    state.look.palette,
    state.background,
    1.5,
  ]);
  await expectEngine(async (e) => (await e.read('hits')).reduce((sum, hits) => sum + hits)).toBe(50);
  await type('windowY', '0.75');
  await expectEngine(async (e) => [...(await e.read('positions', { count: 1 }))]).toEqual([
    3,
    0.75,
    expect.closeTo(0.2159, 3),
  ]);
});

test('code with a mistake makes no project', async () => {
  const { state } = readLink('?scene=code&source=broken', undefined, parseColour);
  await expect(zipProject('Code', state)).rejects.toThrow('Mend the code');
});
