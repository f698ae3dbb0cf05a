import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.js';

export const BACKENDS = ['webgpu', 'webgl2'];
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const GPU_COMPLAINT = /GL_INVALID|INVALID_(ENUM|VALUE|OPERATION)|While (validating|encoding|calling)/;

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Opens the site. The test fails on any console error, failed request or GPU complaint. */
export async function visit(query, { before, starts = true, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 760, height: 720 }, ...options });
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || GPU_COMPLAINT.test(message.text())) complaints.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  if (before) await page.addInitScript(before);
  await page.goto(new URL(query, inject('site')).href);
  if (starts) await page.waitForFunction(() => window.midge);
  return {
    page,
    /** Polls a function of the page's engine. */
    expectEngine: (read) => expect.poll(() => page.evaluate(`(${read})(window.midge)`)),
    expectAlerts: () => expect.poll(() => page.locator('#messages [role=alert] p').allTextContents()),
    field: (name) => page.getByLabel(name, { exact: true }),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
  };
}

export async function drag(page, from, to, button = 'left') {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up({ button });
}
