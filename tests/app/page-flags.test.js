import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../support/chromium.js';
import { PAGE_FLAGS } from '../support/page-flags.js';

test('the flags for pages leave off every feature that Playwright turns off', async () => {
  const server = await chromium.launchServer({
    executablePath: findChromium(),
    args: PAGE_FLAGS,
    host: '127.0.0.1',
  });
  onTestFinished(() => server.close());
  const [playwrights, ours] = server
    .process()
    .spawnargs.filter((flag) => flag.startsWith('--disable-features='))
    .map((flag) => flag.split(/[=,]/));
  expect(ours).toEqual(expect.arrayContaining(playwrights));
});
