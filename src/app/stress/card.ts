import { element } from '../../panel/dom.ts';
import { resultNotes } from '../../stress/notes.ts';
import { shortRuntime } from '../../stress/platform.ts';
import { type Entry, listEntries, type StressReport } from '../../stress/report.ts';
import { loadArt } from './card-art.ts';
import { CARD, drawBars, drawHero } from './card-scores.ts';
import { type Chart, chartResults } from './charts.ts';
import { Pen } from './pen.ts';
import { createPlot } from './plot.ts';

const { width: WIDTH, margin: MARGIN, dim: DIM } = CARD;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const PANEL_HEIGHT = 312;
const PANEL_GAP = 28;
const TALLEST = 8192;

/** A PNG to publish: 1920×1080, or taller for notes and for many results. */
export async function drawCard(reports: readonly StressReport[]): Promise<Blob> {
  const entries = listEntries(reports);
  // The card's height is known only once its content is set.
  const pen = new Pen(createContext(TALLEST));
  pen.line('MIDGE STRESS TEST', MARGIN, 112, INNER_WIDTH, {
    size: 22,
    weight: 600,
    spacing: 5,
    colour: '#5fc8ff',
  });
  let y = entries.length === 1 ? drawHero(pen, entries[0]) : drawBars(pen, entries);
  y = await drawCharts(pen, chartResults(entries.map(({ result }) => result)), y);
  for (const note of resultNotes(reports)) {
    pen.box(MARGIN, y + 35, 10, 10, 5, '#ffc98a');
    y = pen.paragraph(note, MARGIN + 26, y + 48, INNER_WIDTH - 26, { size: 23, colour: '#ffdcb0' });
  }
  const height = Math.max(Math.round(y) + 104, 1080);
  drawFooter(pen, entries, height - 44);

  const card = createContext(height);
  await drawBackdrop(card, entries.length === 1);
  card.drawImage(pen.context.canvas, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => card.canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make the picture.');
  return png;
}

function createContext(height: number): CanvasRenderingContext2D {
  const canvas = element('canvas', { width: WIDTH, height });
  // On the CPU, so that a GPU which draws wrongly has no part in the figures.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

async function drawBackdrop(context: CanvasRenderingContext2D, hasArt: boolean): Promise<void> {
  const sky = context.createRadialGradient(1440, 300, 0, 1440, 300, 1500);
  sky.addColorStop(0, '#111a3a');
  sky.addColorStop(1, '#06080f');
  context.fillStyle = sky;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  const art = hasArt && (await loadArt());
  if (!art) return;
  context.globalCompositeOperation = 'screen';
  context.drawImage(art, 800, -60);
  context.globalCompositeOperation = 'source-over';
}

async function drawCharts(pen: Pen, charts: readonly Chart[], top: number): Promise<number> {
  const panelWidth = (INNER_WIDTH + PANEL_GAP) / charts.length - PANEL_GAP;
  const [width, height] = [panelWidth - 36, PANEL_HEIGHT - 76];
  for (const [i, chart] of charts.entries()) {
    const left = MARGIN + i * (panelWidth + PANEL_GAP);
    pen.box(left, top, panelWidth, PANEL_HEIGHT, 18, 'rgb(24 30 56 / 78%)');
    pen.line(chart.title, left + 30, top + 44, panelWidth - 60, { size: 21, colour: DIM });
    // uPlot multiplies its sizes by the screen's pixel ratio.
    const ratio = devicePixelRatio;
    const plot = createPlot(chart, width / ratio, height / ratio, 1.6 / ratio);
    await new Promise((resolve) => setTimeout(resolve));
    pen.context.drawImage(plot.ctx.canvas, left + 18, top + 62, width, height);
    plot.destroy();
  }
  return top + PANEL_HEIGHT;
}

function drawFooter(pen: Pen, entries: readonly Entry[], y: number): void {
  const all = (describe: (report: StressReport) => unknown): string[] =>
    [...new Set(entries.map(({ report }) => String(describe(report))))].sort();
  const days = all(({ date }) => date.slice(0, 10));
  const versions = [
    `Midge ${all(({ midge }) => midge).join(', ')}`,
    `Workload ${all(({ workload }) => `${workload.version} (${workload.width}×${workload.height})`).join(', ')}`,
    days.length > 1 ? `${days[0]} to ${days.at(-1)}` : days[0],
  ];
  const style = { size: 21, colour: DIM };
  const used = pen.line(versions.join('  ·  '), WIDTH - MARGIN, y, 1100, { ...style, align: 'right' });
  pen.line(all(({ browser }) => shortRuntime(browser)).join(', '), MARGIN, y, INNER_WIDTH - used - 48, style);
}
