import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { STRICT_HEADERS } from '../support/policy.js';

/** The page's tests run on the production build, served from a sub-path. */
export default async function serve({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), 'midge-site-'));
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const server = await preview({
    base: '/some/folder/',
    logLevel: 'warn',
    build: { outDir },
    preview: { port: 0, headers: STRICT_HEADERS },
  });
  provide('siteFolder', outDir);
  provide('site', server.resolvedUrls.local[0]);
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
