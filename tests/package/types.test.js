import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import {
  copySite,
  ENTRIES,
  lend,
  project,
  writeReadmeSite,
  writeSite,
  writeTutorialSite,
  writeUsesSite,
} from './harness.js';

/** The first has WebGPU in its DOM library. The second, which Are the Types Wrong installs, is 5.6 and has not. */
const COMPILERS = {
  7: resolve('node_modules/typescript/bin/tsc'),
  5: resolve('node_modules/@arethetypeswrong/core/node_modules/typescript/bin/tsc'),
};

function typeCheck(root, version = 7) {
  const { stdout, stderr } = spawnSync(process.execPath, [COMPILERS[version]], {
    cwd: root,
    encoding: 'utf8',
  });
  return stdout + stderr;
}

test("the README's lines, the tutorial and the examples type-check, and a wrong parameter does not", () => {
  lend('maplibre-gl', '@types/geojson', '@types/three');
  const readme = writeReadmeSite();
  writeTutorialSite();
  writeUsesSite();
  copySite('released', 'tests/fixtures/released/tutorial');
  copySite('examples', 'docs/examples');
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    // MapLibre's types take GeoJSON's for granted.
    types: ['midge/shaders', 'geojson'],
  };
  writeFileSync(
    join(project, 'wrong.ts'),
    `${readFileSync(join(readme, 'main.ts'))}// @ts-expect-error\nengine.set({ mode: 'flock' });\n`,
  );
  writeFileSync(
    join(project, 'stress.ts'),
    "import { runStressTest } from 'midge/stress';\n(await runStressTest({ soak: 1 })).results[0].trials;",
  );
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({
      compilerOptions,
      include: [
        'readme',
        'uses',
        'tutorial/main.ts',
        'released/main.ts',
        'examples',
        'wrong.ts',
        'stress.ts',
      ],
    }),
  );
  expect(typeCheck(project)).toBe('');
});

/** What a compiler finds wrong with the declarations of some entries, and with all that they import. */
function checkDeclarations(entries, version, options) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    target: 'es2022',
    types: ['midge/shaders'],
    ...options,
  };
  const root = writeSite('declarations', {
    'main.ts': entries.map((entry, i) => `export * as entry${i} from '${entry}';`).join('\n'),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  return typeCheck(root, version);
}

test.each([{ module: 'esnext', moduleResolution: 'bundler' }, { module: 'nodenext' }])(
  "every entry's declarations are sound with the module $module",
  (options) => {
    lend('vite', '@types/three');
    expect(checkDeclarations(ENTRIES, 7, options)).toBe('');
  },
);

test('with no WebGPU in the DOM library, the declarations need no @webgpu/types', () => {
  // These two stand on their peers' types.
  const entries = ENTRIES.filter((entry) => !['midge/vite', 'midge/three'].includes(entry));
  const lines = checkDeclarations(entries, 5, { module: 'node16' }).trim().split('\n');
  // Midge needs TypeScript 5.7, where typed arrays became generic. That is all that 5.6 may object to.
  expect(new Set(lines.map((line) => line.replace(/.*Type '\w+Array' /, '')))).toEqual(
    new Set(['is not generic.']),
  );
});
