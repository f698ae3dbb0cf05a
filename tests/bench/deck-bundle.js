import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';

const VERSION = '10.0.0';
const FOLDER = `node_modules/.cache/deck-${VERSION}`;

/** deck.gl's own script for pages, fetched on first use. Installed, it and its dependencies take half a gigabyte. */
export function readDeckBundle() {
  const script = `${FOLDER}/package/dist.min.js`;
  if (!existsSync(script)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`npm pack deck.gl@${VERSION} --silent`, { cwd: FOLDER });
    execSync(`tar -xzf deck.gl-${VERSION}.tgz package/dist.min.js`, { cwd: FOLDER });
  }
  return readFileSync(script, 'utf8');
}
