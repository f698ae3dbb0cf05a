// Draws the gallery's pictures from their links, with the built page. Run it with `npm run gallery`, or with
// `npm run gallery -- Ink Pen` for some of them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import serve from '../app/serve.js';
import { launchChromium } from './chromium.js';

const PICTURE = { width: 256, height: 160, supersampling: 4, quality: 0.82 };
/** Markers and stars are sized in CSS pixels, so a small window keeps them visible in a thumbnail. */
const WINDOW = { width: 448, height: 280 };

/** Runs in the page, and gives the bytes of a WebP. */
async function drawThumbnail({ width, height, supersampling, quality }) {
  const png = await window.midge.export('png', {
    width: width * supersampling,
    height: height * supersampling,
  });
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { alpha: false });
  context.imageSmoothingQuality = 'high';
  context.drawImage(await createImageBitmap(png), 0, 0, width, height);
  const webp = await canvas.convertToBlob({ type: 'image/webp', quality });
  return Array.from(new Uint8Array(await webp.arrayBuffer()));
}

async function drawPictures(site, entries) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    const pictures = new Map();
    for (const { picture, link } of entries) {
      await page.goto(`${site}${link}&ui=0`);
      await page.waitForFunction(() => window.midge);
      const bytes = Uint8Array.from(await page.evaluate(drawThumbnail, PICTURE));
      pictures.set(picture, bytes);
      console.log(`${picture}: ${(bytes.length / 1000).toFixed(1)} kB`);
    }
    return pictures;
  } finally {
    await browser.close();
  }
}

const { SCENE_ENTRIES, PRESET_ENTRIES } = (await runnerImport('./src/app/gallery/entries.ts')).module;
const titles = process.argv.slice(2);
const entries = [...Object.values(SCENE_ENTRIES), ...PRESET_ENTRIES].filter(
  ({ title }) => titles.length === 0 || titles.includes(title),
);
const provided = {};
const stopServing = await serve({ provide: (name, value) => (provided[name] = value) });
try {
  const pictures = await drawPictures(provided.site, entries);
  // The old ones go only now, so that a failed run leaves them.
  if (titles.length === 0) rmSync('public/gallery', { recursive: true, force: true });
  mkdirSync('public/gallery', { recursive: true });
  for (const [picture, bytes] of pictures) writeFileSync(`public/${picture}`, bytes);
} finally {
  await stopServing();
}
