import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { STRICT_HEADERS, SVG_HEADERS, sendHeaders } from '../support/policy.js';

/** The page's tests run on the production build, served from a sub-path and under a strict policy. */
export default async function serve({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), 'midge-site-'));
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const serveWith = (headers) =>
    preview({
      base: '/some/folder/',
      logLevel: 'warn',
      build: { outDir },
      plugins: [sendHeaders(headers)],
      preview: { port: 0 },
    });
  const [server, svgServer] = [await serveWith(STRICT_HEADERS), await serveWith(SVG_HEADERS)];
  provide('siteFolder', outDir);
  provide('site', server.resolvedUrls.local[0]);
  provide('siteForSvg', svgServer.resolvedUrls.local[0]);
  return async () => {
    await Promise.all([server.close(), svgServer.close()]);
    rmSync(outDir, { recursive: true });
  };
}
