import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { copySite, lend, project, run, writeReadmeSite, writeTutorialSite } from './harness.js';

test("the README's lines, the tutorial and the examples type-check, and a wrong parameter does not", () => {
  lend('maplibre-gl', '@types/geojson');
  const readme = writeReadmeSite();
  writeTutorialSite();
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
      include: ['readme', 'tutorial/main.ts', 'released/main.ts', 'examples', 'wrong.ts', 'stress.ts'],
    }),
  );
  let report;
  try {
    report = run('node', [resolve('node_modules/typescript/bin/tsc')]);
  } catch (error) {
    report = error.stdout;
  }
  expect(report).toBe('');
});
