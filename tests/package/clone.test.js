import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';

const { scripts, devEngines } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Like naga-wasm, this tool declares a Node that the user lacks. */
const TOOL = {
  name: 'tool',
  version: '1.0.0',
  engines: { node: '>=999' },
  bin: { vite: 'run.js', tsc: 'run.js' },
};

/**
 * A fresh clone with Midge's own scripts, and a stand-in for the tools that they call, so that nothing is fetched.
 * `tally` counts the installs and the builds that those scripts have made.
 */
function makeClone() {
  const root = mkdtempSync(join(tmpdir(), 'midge-clone-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'package.json': JSON.stringify({
      name: 'clone',
      version: '1.0.0',
      type: 'module',
      scripts: { ...scripts, predeps: 'echo install>> log' },
      devDependencies: { tool: 'file:tool' },
    }),
    'tool/package.json': JSON.stringify(TOOL),
    'tool/run.js':
      "#!/usr/bin/env node\nrequire('fs').appendFileSync('log', process.argv.slice(2).join(' ') + '\\n');",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  cpSync('src/build/install-missing.js', join(root, 'src/build/install-missing.js'));

  const npm = (words, env) => {
    const options = { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8', shell: true };
    const { status, stdout, stderr } = spawnSync(`npm ${words} --offline --no-audit`, options);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const count = (start) =>
    readFileSync(join(root, 'log'), 'utf8')
      .split('\n')
      .filter((line) => line.startsWith(start)).length;
  return { npm, tally: () => ({ installs: count('install'), builds: count('build --mode library') }) };
}

test('npm pack installs the tools once, and prints only its result', () => {
  const { npm, tally } = makeClone();
  const printed = npm('pack --json --dry-run --engine-strict', { NODE_ENV: 'production' });
  expect(JSON.parse(printed)).toMatchObject([{ filename: 'clone-1.0.0.tgz' }]);
  expect(tally()).toEqual({ installs: 1, builds: 1 });
  expect(npm('pack --silent')).toBe('clone-1.0.0.tgz\n');
  expect(tally()).toEqual({ installs: 1, builds: 2 });
});

test('npm install and npm ci build once each, and install no more', () => {
  const { npm, tally } = makeClone();
  npm('install');
  npm('ci');
  expect(tally()).toEqual({ installs: 0, builds: 2 });
});

test("the clone's tools run on every Node in devEngines, but for the two that the docs speak of", () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const narrower = Object.entries(packages)
    .filter(
      ([, { engines, optional }]) => !optional && !subset(devEngines.runtime.version, engines?.node ?? '*'),
    )
    .map(([path]) => path);
  expect(narrower).toEqual(['node_modules/@mapbox/jsonlint-lines-primitives', 'node_modules/naga-wasm']);
});
