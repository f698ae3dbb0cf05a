import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { writeSnippet } from '../../src/app/embed/snippet.ts';
import { loadScene } from '../../src/links/catalogue.ts';
import { readLink, writeLink } from '../../src/links/link.ts';
import { visit } from '../app/harness.js';
import { STRICT_HEADERS } from '../support/policy.js';
import { buildSite, lendDawn, litShare, open, project, run, tutorial, writeSite } from './harness.js';
import { host } from './static-host.js';

const LIBRARY = join(project, 'node_modules/midge/dist/lib');
const GALAXY = tutorial['galaxy.wgsl'];
const [POLICY] = /default-src .*'wasm-unsafe-eval'/.exec(readFileSync('docs/compiler.md', 'utf8'));
const SMALL = { starts: false, reducedMotion: 'reduce', viewport: { width: 240, height: 300 } };

test('the example compiles as you type with no bundler, under the policy in the docs', async () => {
  const { origin, served } = await host({
    folders: { '/site/midge/': LIBRARY, '/site/': 'docs/examples/compiler' },
    headers: { 'Content-Security-Policy': POLICY },
  });
  const { page } = await visit(`${origin}/site/`, SMALL);
  const [editor, message] = [page.getByRole('textbox'), page.getByRole('status').last()];
  await expect.poll(() => message.innerText()).toBe('Running.');
  await editor.fill((await editor.inputValue()).replace('at.y', 'index'));
  await expect.poll(() => message.innerText()).toMatch(/^Line 7: .*f32\(x\)/);
  await expect.poll(async () => litShare(page, await page.locator('main').screenshot())).toBeGreaterThan(0.1);

  // A page on plain HTTP has no `crypto.subtle`.
  const scripts = served.filter(({ path }) => path.endsWith('.js'));
  expect(scripts.filter(({ body }) => /\bsubtle\b/.test(body)).map(({ path }) => path)).toEqual([]);
});

test('a policy that forbids WebAssembly gets a message that says what to allow', async () => {
  const files = { '/index.html': '<!doctype html>' };
  const { origin } = await host({ files, folders: { '/midge/': LIBRARY }, headers: STRICT_HEADERS });
  const { page } = await visit(origin, SMALL);
  const problem = await page.evaluate(
    "import('/midge/compiler.js').then((midge) => midge.compileShader('', 'constants')).catch(String)",
  );
  expect(problem).toContain("Add 'wasm-unsafe-eval'");
});

test('the tag that Embed writes draws code, with Midge on another origin', async () => {
  const cdn = await host({ folders: { '/': LIBRARY }, headers: { 'Access-Control-Allow-Origin': '*' } });
  await loadScene('code');
  const source = `// "Arms" & <twist>, in °\n${GALAXY}`;
  const { state } = readLink(
    `?${new URLSearchParams({ scene: 'code', count: 900, uniforms: 'arms:2', source })}`,
  );
  const tag = { query: writeLink(state), files: [], description: 'A galaxy' };
  const html = `<!doctype html>${writeSnippet(`${cdn.origin}/element.js`, tag)}`;
  const { page } = await visit((await host({ files: { '/index.html': html } })).origin, SMALL);
  const drawn = await page.locator('midge-view').evaluate(async (view) => {
    const engine = await view.ready;
    await engine.renderAt(0);
    return [
      engine.params.source,
      engine.params.uniforms,
      (await engine.read('hits')).reduce((a, b) => a + b),
    ];
  });
  expect(drawn).toEqual([source, 'arms:2', expect.closeTo(900, -2)]);
});

test("through a user's bundler, a Worker of theirs draws code", async () => {
  const root = writeSite('live', {
    'main.ts': `new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }).onmessage = ({ data }) => {
      document.title = data;
    };`,
    'worker.ts': `import { createRenderer } from 'midge';
      import { code } from 'midge/scenes';
      const params = { source: ${JSON.stringify(GALAXY)}, count: 7 };
      createRenderer({ scene: code, params, width: 8, height: 8 })
        .then((renderer) => renderer.read('positions'))
        .then((positions) => [positions.length, positions.some(Boolean)].join(), String)
        .then((result) => postMessage(result));`,
  });
  await buildSite(root, { configFile: false, worker: { format: 'es' } });
  const { page } = await open(root, { starts: false });
  await expect.poll(() => page.title()).toBe('21,true');
});

test('Node compiles, survives a crash of the translator, and then ends by itself', () => {
  const script = `
    import { compileShader } from 'midge/compiler';
    const compile = (value) =>
      compileShader('fn shade(at: vec2f) -> vec4f { return vec4f(' + value + '); }', 'pass').then(
        (shader) => shader.verb,
        (error) => error.name,
      );
    console.log(await compile('at.x' + ' + at.x'.repeat(3000)), await compile('at.x'));`;
  writeFileSync(join(project, 'compile.js'), script);
  expect(run('node', ['compile.js'])).toBe('ShaderError pass\n');
});

test('the command line renders code, and names the line of a mistake', () => {
  const options = { cwd: project, env: lendDawn(), stdio: 'pipe' };
  const render = (source) => {
    const link = `?${new URLSearchParams({ scene: 'code', count: 1000, source })}`;
    execFileSync(
      process.execPath,
      [join(LIBRARY, 'cli.js'), 'render', link, 'code.png', '--size', '32x32'],
      options,
    );
  };
  expect(() => render(GALAXY.replace('random.y', 'rnadom.y'))).toThrow(
    /code.wgsl:\d+:\d+: There is nothing named/,
  );
  render(GALAXY);
  expect(readFileSync(join(project, 'code.png')).readUInt32BE(16)).toBe(32);
});

test("the scene works under a user's dev server, which bundles Midge ahead", async () => {
  const root = writeSite('live-dev', {
    'main.ts': `import { createEngine } from 'midge';
      import { code } from 'midge/scenes';
      window.midge = await createEngine(document.body, { scene: code, params: { count: 7 } });`,
  });
  const server = await createServer({ root, configFile: false, logLevel: 'silent', server: { port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const { expectEngine } = await visit(server.resolvedUrls.local[0], { ...SMALL, starts: true });
  await expectEngine((engine) => engine.facts.markers).toBe(7);
});
