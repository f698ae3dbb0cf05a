import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const POLL_MS = 10;
/** For the garbage of earlier work to go back to the system. */
const SETTLE_MS = 300;

/** NaN except on Linux. */
function residentBytes(id) {
  const path = `/proc/${id}/status`;
  return existsSync(path) ? 1024 * /VmRSS:\s*(\d+)/.exec(readFileSync(path, 'utf8'))?.[1] : Number.NaN;
}

/** Lets the page learn by how much its process, which has its Workers, and the GPU's process grew at the most. */
export async function exposeMemory(browser, page) {
  let stop;
  await page.exposeFunction('startWatchingMemory', async () => {
    await page.requestGC();
    await setTimeout(SETTLE_MS);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const watched = processInfo.filter(({ type }) => type === 'renderer' || type === 'GPU');
    const measure = () => watched.reduce((sum, { id }) => sum + residentBytes(id), 0);
    const before = measure();
    let most = before;
    const timer = setInterval(() => {
      most = Math.max(most, measure());
    }, POLL_MS).unref();
    stop = () => {
      clearInterval(timer);
      return most - before;
    };
  });
  await page.exposeFunction('stopWatchingMemory', () => stop());
}
