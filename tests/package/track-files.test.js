import { readFileSync } from 'node:fs';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { visit } from '../app/harness.js';
import { buildSite, open, writeSite } from './harness.js';

const FILES = ['plain.csv', 'walk.gpx'].map((name) => readFileSync(`tests/fixtures/tracks/${name}`, 'utf8'));
/** Its usual decompressor is WebAssembly, which the site's policy forbids. */
const SNAPPY = readFileSync('tests/fixtures/formats/snappy.parquet');

/** Whoever reads a Blob slices it, so this page cannot read one itself. */
const MAIN = `
  import { parsePath, parseTracks } from 'midge';
  Blob.prototype.slice = undefined!;
  const all = await Promise.all(${JSON.stringify(FILES)}.map((text) => parseTracks(text)));
  const { points } = await parsePath(new Blob(['1,2,3\\n4,5,6']));
  const refusal = await parsePath(new Blob([${JSON.stringify(FILES[0])}])).catch(({ name }) => name);
  await parseTracks(new Blob([Uint8Array.from(${JSON.stringify([...SNAPPY])})]));
  const tracks = all.map(({ ids, starts }) => [...ids, ...starts].join(' '));
  document.title = [...tracks, points.join(' '), refusal].join('; ');`;

const expectTracks = ({ page }) =>
  expect.poll(() => page.title()).toBe('a b 0 3 5; w 0 3; 1,2,3 4,5,6; SeveralTracksError');

test('track files are read in a Worker, in a built site', async () => {
  const root = writeSite('track-files', { 'main.ts': MAIN });
  await buildSite(root, { configFile: false });
  await expectTracks(await open(root, { starts: false }));
});

test("track files are read in a Worker, on Vite's own server", async () => {
  const root = writeSite('track-files', { 'main.ts': MAIN });
  const server = await createServer({ root, configFile: false, logLevel: 'silent', server: { port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  await expectTracks(await visit(server.resolvedUrls.local[0], { starts: false }));
});
