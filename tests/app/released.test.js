import { expect, test } from 'vitest';
import kept from '../fixtures/released/kept.json';
import { closeToAll } from '../support/matchers.js';
import { visit } from './harness.js';

// The fixture is the record that release 0.1.0 put in IndexedDB, its address, and what it showed.
test('a path that the first release stored opens whole from its address', async () => {
  const { page, press, expectAlerts } = await visit('?count=1&t=1&ui=0');
  await page.evaluate(async ({ database, version, store, key, value }) => {
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store).put(value, key);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, kept.stored);
  await page.goto(new URL(`./${kept.link}`, page.url()).href);
  await page.waitForFunction(() => window.midge);

  const [kind, ...points] = kept.stored.value.split('_');
  const path = await page.evaluate(() => window.midge.params.path);
  expect([path.closed, path.points.map(String)]).toEqual([kind === 'closed', points]);
  const positions = await page.evaluate(
    async (range) => [...(await window.midge.read('positions', range))],
    kept.range,
  );
  expect(positions).toEqual(closeToAll(kept.values.positions));
  await expectAlerts().toEqual([]);

  await page.goto(new URL('./?count=1&t=1', page.url()).href);
  await press('My work');
  await page.getByText(`Path, ${points.length.toLocaleString('en-US')} points`).waitFor();
  await press('Open Kept path');
  await expect.poll(() => page.evaluate(() => window.midge.params.path)).toEqual(path);
});
