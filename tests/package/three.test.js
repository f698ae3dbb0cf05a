import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { visit } from '../app/harness.js';
import { buildSite, copySite, lend, litShare, open, project, writeSite } from './harness.js';
import { host } from './static-host.js';

/** In place of the animation loop, which would keep a software GPU busy. */
const DRAW_ONCE = `
window.draw = async (isShown) => {
  stream.visible = words.visible = isShown;
  renderer.render(scene, camera);
  return Array.from(Uint8Array.from(atob(renderer.domElement.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0)));
};
window.midge = stream;`;

test.each([
  ['WebGPURenderer', 'three/webgpu', 'webgpu', 'THREE.WebGLRenderer: Context Lost'],
  ['WebGLRenderer', 'three', 'webgl2', 'THREE.WebGPURenderer'],
])(
  'the example draws with %s, and bundles no other renderer',
  async (name, entry, backend, otherRenderer) => {
    lend('three');
    const root = copySite(`three-${backend}`, 'docs/examples/three');
    for (const file of ['main.ts', 'sculpture.ts']) {
      const code = readFileSync(join(root, file), 'utf8')
        .replace('three/webgpu', entry)
        .replace('WebGPURenderer', name)
        .replace(/renderer\.setAnimationLoop.*/s, DRAW_ONCE);
      writeFileSync(join(root, file), code);
    }
    // three.js is over Vite's limit by itself.
    const code = await buildSite(root, { configFile: false, build: { chunkSizeWarningLimit: Infinity } });
    expect([code.includes(`THREE.${name}`), code.includes(otherRenderer)]).toEqual([true, false]);
    expect(code.split('Multiple instances of Three.js')).toHaveLength(2);

    const { page, expectEngine } = await open(root, {
      reducedMotion: 'reduce',
      viewport: { width: 240, height: 160 },
    });
    await expectEngine((cloud) => cloud.backend).toBe(backend);
    const litWhen = async (isShown) =>
      litShare(page, await page.evaluate((isShown) => window.draw(isShown), isShown));
    expect((await litWhen(true)) - (await litWhen(false))).toBeGreaterThan(0.03);
  },
);

test("the manual's import map is enough for a cloud", async () => {
  lend('three');
  const [, importMap] = /```html\n(.*?)```/s.exec(readFileSync('docs/three.md', 'utf8'));
  const script = `import { WebGPURenderer } from 'three';
    import { shapes } from 'midge/scenes';
    import { createCloud } from 'midge/three';
    window.midge = await createCloud(new WebGPURenderer(), { scene: shapes, params: { count: 2000 } });`;
  const { origin } = await host({
    files: { '/index.html': `${importMap}<script type="module">${script}</script>` },
    folders: { '/': project },
  });
  const { expectEngine } = await visit(origin);
  await expectEngine((cloud) => cloud.facts.markers).toBe(2000);
});

test.each([
  ['nothing', '', ''],
  ['a bare declaration', "declare module 'three';", 'cloud.position.set(1, 2, 3);'],
])(
  'with %s in place of @types/three the declarations are sound, and check parameters',
  (_, declaration, use) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'nodenext',
      types: [],
      // Another test may have lent the project the types.
      paths: { three: ['./untyped.js'] },
    };
    const root = writeSite('three-untyped', {
      'untyped.js': 'export class Group {}',
      'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts'] }),
      'three.d.ts': declaration,
      'main.ts': `import { swarm } from 'midge/scenes';
      import { createCloud } from 'midge/three';
      const cloud = await createCloud({} as any, { scene: swarm });
      ${use}
      // @ts-expect-error
      cloud.set({ mode: 'flock' });`,
    });
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(spawnSync(process.execPath, [tsc], { cwd: root, encoding: 'utf8' }).stdout).toBe('');
  },
);
