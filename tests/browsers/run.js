// Draws every scene in Firefox and WebKit, and compares the results with Chromium's on the same back end.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS, CHROMIUM } from './browsers.js';
import { findFaults, measure } from './compare.js';
import { install } from './install.js';
import { startServer } from './server.js';
import { drawCases } from './session.js';

const FOLDER = 'dist/browsers';
const USAGE = `npm run test:browsers -- [options]
  --browser firefox|webkit
  --backend webgpu|webgl2
  --scene NAME   the cases whose names start so, such as "planet" or "swarm big". It can be repeated
  --verbose      print every measure`;

function readOptions() {
  const options = {
    browser: { type: 'string' },
    backend: { type: 'string' },
    scene: { type: 'string', multiple: true, default: [''] },
    verbose: { type: 'boolean' },
    help: { type: 'boolean' },
  };
  try {
    return parseArgs({ options }).values;
  } catch ({ message }) {
    throw new Error(`${message}\n${USAGE}`);
  }
}

function savePicture({ picture }, ...nameParts) {
  const file = `${nameParts.join(' ').replaceAll(' ', '-')}.png`;
  if (picture) writeFileSync(join(FOLDER, file), Uint8Array.from(picture.png));
}

/** Prints a line for each case, and gives whether each passed. */
async function compareOn(server, backend, browsers, { scene: prefixes, verbose }) {
  const isWanted = (name) => prefixes.some((prefix) => name.startsWith(prefix));
  console.log(`chromium on ${backend}, for reference`);
  const references = new Map();
  for await (const [name, result] of drawCases(server, CHROMIUM, backend, isWanted)) {
    references.set(name, result);
    savePicture(result, name, backend, CHROMIUM.name);
  }
  if (references.size === 0)
    throw new Error(`No case starts with "${prefixes.join('" or "')}". See tests/browsers/cases.js.`);

  const verdicts = [];
  for (const browser of browsers) {
    console.log(`${browser.name} on ${backend}`);
    for await (const [name, result] of drawCases(server, browser, backend, isWanted)) {
      savePicture(result, name, backend, browser.name);
      const faults = findFaults(result, references.get(name));
      verdicts.push(faults.length === 0);
      console.log([`  ${faults.length === 0 ? 'ok  ' : 'FAIL'} ${name}`, ...faults].join('\n       '));
      if (verbose && faults.length === 0) console.table(measure(result, references.get(name)));
    }
  }
  return verdicts;
}

async function main() {
  const options = readOptions();
  if (options.help) return console.log(USAGE);
  const runs = ['webgpu', 'webgl2']
    .filter((backend) => backend === (options.backend ?? backend))
    .map((backend) => ({
      backend,
      browsers: BROWSERS.filter(
        ({ name, backends }) => name === (options.browser ?? name) && backends.includes(backend),
      ),
    }))
    .filter(({ browsers }) => browsers.length > 0);
  if (runs.length === 0)
    throw new Error(`There is no such browser and back end. WebKit has only WebGL2.\n${USAGE}`);
  install([...new Set(runs.flatMap(({ browsers }) => browsers.flatMap(({ packages }) => packages)))]);

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const server = await startServer(join(FOLDER, 'site'));
  const verdicts = [];
  try {
    for (const { backend, browsers } of runs)
      verdicts.push(...(await compareOn(server, backend, browsers, options)));
  } finally {
    await server.close();
  }
  console.log(
    `${verdicts.filter(Boolean).length} of ${verdicts.length} agree with Chromium. The pictures are in ${FOLDER}.`,
  );
  if (verdicts.includes(false)) process.exitCode = 1;
}

await main().catch(({ message }) => {
  console.error(message);
  process.exitCode = 2;
});
