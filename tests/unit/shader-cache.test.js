import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compileFile } from '../../src/compiler/compile.ts';
import { shaders } from '../../src/vite/index.ts';

const compiler = vi.hoisted(() => ({ COMPILER_VERSION: 'first' }));
vi.mock('../../src/vite/compiler-version.ts', () => compiler);
vi.mock('../../src/compiler/compile.ts', { spy: true });

function makeProject() {
  const root = mkdtempSync(join(tmpdir(), 'midge-cache-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (name, text) => writeFileSync(join(root, name), text);
  write('level.wgsl', 'const LEVEL = 0.25;');
  write(
    'mine.wgsl',
    `import super::level::LEVEL;
    struct Tint { red: f32 }
    var<uniform> tint: Tint;
    fn shade(pixel: vec2f) -> vec4f { var red = tint.red; @if(DIM) { red *= 0.5; } return vec4f(red * LEVEL); }`,
  );
  /** As a new build would. The module's code names the shader's WGSL and GLSL by their hashes. */
  async function load(query = 'pass') {
    const plugin = shaders();
    plugin.configResolved({ root, command: 'build', cacheDir: join(root, 'node_modules/.vite') });
    compileFile.mockClear();
    const { code } = await plugin.load.handler.call({ addWatchFile() {} }, join(root, `mine.wgsl?${query}`));
    return { code, compiled: compileFile.mock.calls.length > 0 };
  }
  return { write, load, listCache: () => readdirSync(join(root, 'node_modules/.cache/midge')) };
}

test('a shader is compiled again just when its imports, its conditions or the compiler change', async () => {
  const { write, load, listCache } = makeProject();
  const { code } = await load();
  expect(await load()).toEqual({ code, compiled: false });

  compiler.COMPILER_VERSION = 'second';
  expect(await load()).toEqual({ code, compiled: true });
  expect((await load('DIM&pass')).code).not.toBe(code);
  write('unrelated.wgsl', 'const OTHER = 1;');
  expect(await load()).toEqual({ code, compiled: false });
  write('level.wgsl', 'const LEVEL = 0.75;');
  expect((await load()).code).not.toBe(code);
  expect(listCache()).toHaveLength(2);
});

test('a cache that is damaged, or cannot be written, fails no build', async () => {
  const damaged = makeProject();
  const { code } = await damaged.load();
  damaged.write(`node_modules/.cache/midge/${damaged.listCache()[0]}`, '{"key":');
  expect(await damaged.load()).toEqual({ code, compiled: true });

  const blocked = makeProject();
  blocked.write('node_modules', 'not a folder');
  expect(await blocked.load()).toEqual({ code, compiled: true });
});
