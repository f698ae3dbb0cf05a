import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { manifest, project } from './harness.js';

const read = (...path) => readFileSync(join(project, ...path));
const readTarball = () => new Uint8Array(read(`midge-${manifest.version}.tgz`));

test('publint has nothing to say, not even a suggestion', async () => {
  const { messages, pkg } = await publint({ pack: { tarball: readTarball().buffer } });
  expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
});

// Midge is ES modules alone, so these two are the `esm-only` profile.
test('Are the Types Wrong finds no problem for bundlers or for Node', async () => {
  const analysis = await checkPackage(createPackageFromTarballData(readTarball()));
  expect(Object.keys(analysis.entrypoints)).toEqual(Object.keys(manifest.exports));
  for (const resolutionKind of ['bundler', 'node16-esm'])
    expect(filterProblems(analysis, { resolutionKind })).toEqual([]);
});

test('all that is installed with Midge runs on every Node that Midge does', () => {
  const installed = Object.entries(JSON.parse(read('package-lock.json')).packages);
  const ranges = installed.flatMap(([path, { engines }]) => (engines?.node ? [[path, engines.node]] : []));
  expect(ranges.length).toBeGreaterThan(1);
  expect(ranges.filter(([, range]) => !subset(manifest.engines.node, range))).toEqual([]);
});

test('no peer can make an install fail', () => {
  for (const [name, range] of Object.entries(manifest.peerDependencies))
    expect([name, range, manifest.peerDependenciesMeta[name]]).toEqual([name, '*', { optional: true }]);
});

test.each([
  ['naga', 'NagaError', 'naga-wasm (MIT OR Apache-2.0)'],
  ['glTF Transform', 'generator: `glTF-Transform', '@gltf-transform/core (MIT)'],
  ['WESL, in the Worker', 'unresolved identifier', 'wesl (MIT)'],
  ['uDSV, in the Worker', 'typedCols', 'udsv (MIT)'],
])('a file that holds %s starts with its licence', (_, sign, notice) => {
  const lib = 'node_modules/midge/dist/lib';
  const holders = readdirSync(join(project, lib), { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => String(read(lib, name)))
    .filter((code) => code.includes(sign));
  expect(holders).not.toEqual([]);
  for (const code of holders) {
    const banner = code.slice(0, code.indexOf('*/'));
    expect(banner).toContain(notice);
    expect(banner).toContain('Permission is hereby granted');
  }
});
