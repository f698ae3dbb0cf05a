import Papa from 'papaparse';
import { createRenderer, parseTracks } from '../../src/index.ts';
import { tracks } from '../../src/scenes/index.ts';
import { median, table, targetsTable, whole } from './timing.js';

const [FEW, MANY] = [1e6, 1e7];
const SAMPLES = 100;
const ROWS_PER_PIECE = 1e5;
const ORDERS = ['by track', 'by frame'];

/** Rows of `id,t,x,y,z`, about 33 bytes each. */
function writeCsv(rows, order) {
  const count = rows / SAMPLES;
  const writeRow = (row) => {
    const [id, step] =
      order === 'by track'
        ? [Math.floor(row / SAMPLES), row % SAMPLES]
        : [row % count, Math.floor(row / count)];
    const place = (axis) =>
      (500 + 450 * Math.sin(id * (axis + 0.37)) + 50 * Math.sin(id * axis + step / 30)).toFixed(3);
    return `${id},${step + (id % SAMPLES)},${place(1)},${place(2)},${place(3)}\n`;
  };
  const pieces = Array.from(
    { length: rows / ROWS_PER_PIECE },
    (_, piece) =>
      new Blob([
        Array.from({ length: ROWS_PER_PIECE }, (_, i) => writeRow(piece * ROWS_PER_PIECE + i)).join(''),
      ]),
  );
  return new Blob(['id,t,x,y,z\n', ...pieces]);
}

/** What the page does with a dropped file, on a renderer that shows the scene's sample. */
async function timeFirstFrame(file, rows, { backend, width, height }, host) {
  const renderer = await createRenderer({ scene: tracks, backend, width, height });
  await renderer.renderAt(10);
  await host.startWatchingMemory();
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  });
  observer.observe({ type: 'longtask' });

  const start = performance.now();
  const data = await parseTracks(file);
  const read = performance.now() - start;
  await tracks.prepare({ ...renderer.params, data });
  await renderer.set({ data });
  await renderer.renderAt(10);
  const ms = performance.now() - start;

  const bytes = await host.stopWatchingMemory();
  observer.disconnect();
  if (renderer.facts.samples !== rows)
    throw new Error(`${renderer.facts.samples} of ${rows} rows were shown.`);
  renderer.dispose();
  return { ms, read, longest, bytes };
}

/** It is given the text, already decoded. */
async function timePapa(file) {
  const text = await file.text();
  const start = performance.now();
  Papa.parse(text, { header: true, dynamicTyping: true });
  return { ms: performance.now() - start };
}

export async function benchReading(midge, _, { width, height, rounds }, host) {
  if (!host.startWatchingMemory) return 'This is measured only in a browser.';
  const view = { backend: midge.backend.kind, width, height };
  const [rows, ratios] = [[], []];
  const record = (name, count, runs) => {
    const [ms, read] = ['ms', 'read'].map((key) => median(runs.map((run) => run[key])));
    const longest = Math.max(...runs.map((run) => run.longest));
    const more = read ? [whole(read), longest ? whole(longest) : 'under 50'] : ['', ''];
    rows.push([name, whole(count), whole(ms), ...more]);
    return ms;
  };
  for (const order of ORDERS) {
    const many = await timeFirstFrame(writeCsv(MANY, order), MANY, view, host);
    const file = writeCsv(FEW, order);
    const [ours, theirs] = [[], []];
    for (let round = 0; round < rounds; round++) {
      ours.push(await timeFirstFrame(file, FEW, view, host));
      theirs.push(await timePapa(file));
    }
    const few = record(`Midge, ${order}`, FEW, ours);
    ratios.push(
      [
        `${order}: first frame / Papa Parse`,
        few / record(`Papa Parse, ${order}`, FEW, theirs),
        { most: 0.5 },
      ],
      [`${order}: ten million / one`, record(`Midge, ${order}`, MANY, [many]) / few, { most: 12 }],
      [`${order}: bytes a sample at the peak`, many.bytes / MANY, { most: 100 }],
    );
  }
  const header = ['Workload', 'Rows', 'Median ms', 'Of that, parseTracks', 'Longest task'];
  return [table(header, rows), targetsTable(ratios)].join('\n\n');
}
