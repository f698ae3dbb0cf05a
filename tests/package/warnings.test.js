import { test } from 'vitest';
import { buildSite, ENTRIES, lend, writeSite } from './harness.js';

test("a page's build warns of nothing, with all that every entry exports", async () => {
  lend('three');
  const imports = ENTRIES.filter((entry) => entry !== 'midge/vite').map((entry) => `import('${entry}')`);
  const root = writeSite('everything', { 'main.ts': `Object.assign(window, { all: [${imports}] });` });
  await buildSite(root, { configFile: false });
});
