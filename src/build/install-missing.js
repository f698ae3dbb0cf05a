// npm runs `prepare` with no install before it when it packs a clone, or installs one as a folder.
// This is JavaScript because it runs before there is anything to compile TypeScript with.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const needed = Object.keys({ ...dependencies, ...devDependencies });

// Standard output is the caller's: `npm pack --json` prints its result there.
if (needed.some((name) => !existsSync(`node_modules/${name}`)))
  execSync('npm run -s deps', { stdio: ['ignore', process.stderr, process.stderr] });
