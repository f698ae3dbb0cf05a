import { readdirSync } from 'node:fs';
import { readLink } from '../../src/links/link.ts';
import { parseColour } from '../../src/render/colour.ts';
import '../support/scenes.js';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { captionFor } from '../../src/app/captions.ts';
import { defaultValues } from '../../src/model/params.ts';
import * as scenes from '../../src/scenes/index.ts';
import { listDocsFiles } from '../../src/site/files.ts';
import { docsPages } from '../../src/site/index.ts';
import { renderMarkdown } from '../../src/site/markdown.ts';

/** Under a sub-path, so that an address which starts at the root, or climbs out, is broken. */
const SITE = 'https://midge.invalid/some/folder/';

const docs = new Map(Array.from(listDocsFiles('.'), ([path, make]) => [SITE + path, make()]));
const appFiles = ['', ...readdirSync('public')].map((path) => SITE + path);

function resolves(address, from) {
  if (/^https?:/.test(address)) return true;
  const [file, anchor] = new URL(address, from).href.replace(/\?[^#]*/, '').split('#');
  if (anchor === undefined) return docs.has(file) || appFiles.includes(file);
  return docs.get(file)?.includes(` id="${decodeURIComponent(anchor)}"`) ?? false;
}

test('every link and image in the docs leads to a file and an anchor that exist', () => {
  const links = [...docs]
    .filter(([page]) => page.endsWith('.html'))
    .flatMap(([page, html]) =>
      Array.from(html.matchAll(/<\w[^>]* (?:href|src)="([^"]*)"/g), ([, address]) => ({ page, address })),
    );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, address }) => !resolves(address, page))).toEqual([]);
});

test('each scene, mode and view has a short caption, which links to the docs', () => {
  const states = [
    ...Object.values(scenes).map((scene) => [scene, {}]),
    ...['controls', 'marker', 'orbit', 'stream'].map((mode) => [scenes.swarm, { mode }]),
    ...['chase', 'overview'].map((view) => [scenes.coaster, { view }]),
    [scenes.planet, { kind: 'asteroid' }],
    ...['descent', 'fly'].map((view) => [scenes.planet, { view }]),
    [scenes.toroid, { view: 'flyby' }],
    [{ name: 'constructor', params: {} }, {}],
  ];
  const captions = states.map(([{ name, params }, changes]) =>
    captionFor(name, { ...defaultValues(params), ...changes }),
  );
  expect(new Set(captions.map(({ text }) => text)).size).toBe(states.length);
  expect(captions.filter(({ text }) => text.length > 80)).toEqual([]);
  expect(captions.filter((caption) => !resolves(caption.docs, SITE))).toEqual([]);
});

test("headings get GitHub's anchors", () => {
  const { title, html } = renderMarkdown("# A & B\n## What `read` gives\n## It's 2-D?\n## A & B", String);
  expect(title).toBe('A & B');
  expect(Array.from(html.matchAll(/id="(.*?)"/g), ([, anchor]) => anchor)).toEqual([
    'a--b',
    'what-read-gives',
    'its-2-d',
    'a--b-1',
  ]);
});

test('a link to the page that is written as code can be followed', () => {
  const markdown = 'Open `?scene=code`, not `?ui=0`.\n\n    /?scene=shapes&text="<b>\n    /?scene=toroid';
  const { html } = renderMarkdown(markdown, String);
  expect(Array.from(html.matchAll(/href="(.*?)"/g), ([, address]) => address)).toEqual([
    '../?scene=code',
    '../?scene=shapes&amp;text=&quot;&lt;b>',
    '../?scene=toroid',
  ]);
  expect(html).not.toContain('<b>');
});

test("an example's page shows its files as text", () => {
  const page = docs.get(`${SITE}docs/example-layers.html`);
  expect(page).toContain('<code>ring.wgsl</code>');
  expect(page).toContain('&lt;script type=');
  expect(page).not.toContain('<script');
});

test('the dev server serves the docs at a sub-path, and still runs the examples', async () => {
  const server = await createServer({
    configFile: false,
    base: '/some/folder/',
    logLevel: 'silent',
    plugins: [docsPages()],
    optimizeDeps: { noDiscovery: true },
    server: { port: 0, ws: false, watch: null, preTransformRequests: false },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const get = (path) => fetch(server.resolvedUrls.local[0] + path);
  const getText = async (path) => (await get(path)).text();

  expect(await getText('docs/')).toBe(docs.get(`${SITE}docs/index.html`));
  expect(await getText('docs/swarm.html?from=app')).toContain('<h2 id="orbits">');
  expect((await get('docs/docs.css')).headers.get('content-type')).toContain('text/css');
  expect((await get('docs/images/swarm.jpg')).headers.get('content-type')).toBe('image/jpeg');
  expect(await getText('docs/examples/layers/')).toMatch(/<script type="module" src="[^"]*main\.ts"/);
});

test("the docs' links to the page open with no complaint", () => {
  const links = [...docs.values()]
    .flatMap((html) => String(html).match(/(?<=href="\.\.\/)\?[^"]+/g) ?? [])
    .map((link) => link.replaceAll('&amp;', '&'))
    // Node has no canvas to set words on.
    .filter((link) => !link.includes('&text='));
  expect(links.length).toBeGreaterThan(20);
  expect(links.flatMap((link) => readLink(link, undefined, parseColour).problems)).toEqual([]);
});
