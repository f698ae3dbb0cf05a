// Runs in each browser. It asks the server what to draw and posts the results, so no browser needs a driver.
import { createRenderer } from '../../src/index.ts';
import { hasLines } from '../../src/model/cloud.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { allClouds, countMarkers } from '../../src/model/picture.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { CASES } from './cases.js';

/** High enough for WebGL2 to draw in tiles. */
const [WIDTH, HEIGHT] = [300, 200];
const TIME = 3.25;
const MOST_RECORDS = 2000;

const errors = [];
console.error = (...parts) => errors.push(parts.join(' '));
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));

let renderer;

async function draw({ scene, params, look, background = null, time = TIME, isBlank, hasSlivers }, backend) {
  if (!renderer) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    renderer = await createRenderer({ scene, params, backend, canvas, width: WIDTH, height: HEIGHT });
    renderer.on('error', (error) => errors.push(String(error)));
  }
  renderer.background = background;
  await Promise.all([renderer.setLook({ ...DEFAULT_LOOK, ...look }), renderer.show(scene, params)]);
  renderer.orbit = homeOrbit(scene, renderer.params);
  await renderer.renderAt(time);
  const picture = isBlank ? undefined : { ...(await capture(renderer.canvas)), hasSlivers };
  return { picture, ...(await readAll()) };
}

async function capture(canvas) {
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  context.drawImage(await createImageBitmap(png), 0, 0);
  const pixels = [...context.getImageData(0, 0, WIDTH, HEIGHT).data];
  return { width: WIDTH, pixels, png: [...new Uint8Array(await png.arrayBuffer())] };
}

/** The last records of everything that can be read, since large indices are the harder ones. */
async function readAll() {
  const { picture } = renderer;
  const clouds = allClouds(picture);
  const markers = { records: countMarkers(picture) };
  const readers = { ...(clouds.length > 0 && { positions: markers, weights: markers }), ...picture.readers };
  const reads = {};
  for (const [name, { records, isInteger = false }] of Object.entries(readers)) {
    const count = Math.min(records, MOST_RECORDS);
    reads[name] = { isInteger, values: [...(await renderer.read(name, { first: records - count, count }))] };
  }
  const hasHits = clouds.length > 0 && !clouds.some(hasLines);
  return { reads, hits: hasHits ? [...(await renderer.read('hits'))] : undefined };
}

/** Opens the app itself, with its panel. */
async function openApp(backend) {
  const frame = document.body.appendChild(document.createElement('iframe'));
  Object.assign(frame, { width: 900, height: 500, src: `/?backend=${backend}&count=20000&t=${TIME}` });
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  const app = frame.contentWindow;
  while (!app.midge) await new Promise((resolve) => setTimeout(resolve, 50));
  if (app.midge.backend !== backend) throw new Error(`The app fell back to ${app.midge.backend}.`);
  await app.midge.renderAt(TIME);
  const values = [...(await app.midge.read('positions', { count: MOST_RECORDS }))];
  frame.remove();
  return { reads: { positions: { values } } };
}

async function post(message) {
  const response = await fetch('/next', { method: 'POST', body: JSON.stringify(message) });
  return response.json();
}

let job = await post({ names: [...Object.keys(CASES), 'app'] });
while (job) {
  const { name, backend } = job;
  const work = name === 'app' ? openApp(backend) : draw(CASES[name], backend);
  const result = await work.catch((error) => void errors.push(String(error)));
  job = await post({ ...result, errors: errors.splice(0) });
}
