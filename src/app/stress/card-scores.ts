// The top of a card: one big score, or a bar for each of several. Each function returns where it ends.
import { BACKEND_TITLES } from '../../gpu/backend.ts';
import { compact } from '../../model/params.ts';
import { shortAdapter } from '../../stress/platform.ts';
import type { Entry, StressResult } from '../../stress/report.ts';
import { describeCheck, describeRange, nameEntries } from '../../stress/table.ts';
import { formatDuration, formatShare, formatTarget } from '../../stress/words.ts';
import { colourFor, WRONG_COLOUR } from './charts.ts';
import type { Pen } from './pen.ts';

export const CARD = { width: 1920, margin: 96, ink: '#f2f5ff', dim: '#a3adc8' };

const { margin: LEFT, ink: INK, dim: DIM } = CARD;
const RIGHT = CARD.width - LEFT;
const HERO_WIDTH = 900;
const HERO_COLOURS = ['#5ff0d0', '#5fb0ff', '#c08bff'];
const BAR_LEFT = 760;
const ROW_HEIGHT = 104;

export function drawHero(pen: Pen, { report, result }: Entry): number {
  const { label, workload } = report;
  const machine = [label && shortAdapter(result.adapter), BACKEND_TITLES[result.backend]]
    .filter(Boolean)
    .join('  ·  ');
  pen.line(label || shortAdapter(result.adapter), LEFT, 200, HERO_WIDTH, {
    size: 58,
    weight: 600,
    colour: INK,
  });
  pen.line(machine, LEFT, 248, HERO_WIDTH, { size: 27, colour: DIM });

  const { figure, meaning } = headline(result);
  const colour =
    result.markersSustained === null ? WRONG_COLOUR : pen.gradient(LEFT, LEFT + 640, HERO_COLOURS);
  pen.line(figure, LEFT - 6, 436, HERO_WIDTH, { size: 184, weight: 700, spacing: -5, colour });
  const caption = `${meaning}, at ${workload.width}×${workload.height}`;
  pen.line(caption, LEFT, 494, HERO_WIDTH, { size: 32, colour: INK });

  let x = LEFT;
  for (const [title, value] of listFigures(result)) {
    const titleWidth = pen.line(title.toUpperCase(), x, 572, 400, {
      size: 17,
      weight: 600,
      spacing: 2,
      colour: DIM,
    });
    x += 56 + Math.max(titleWidth, pen.line(value, x, 614, 400, { size: 32, weight: 600, colour: INK }));
  }
  return 664;
}

export function drawBars(pen: Pen, entries: readonly Entry[]): number {
  const targets = new Set(entries.map(({ result }) => result.targetFps));
  // Markers sustained say nothing of those that missed the target, or had another.
  const isByRate = targets.size > 1 || entries.some(({ result }) => result.markersSustained === 0);
  const score = (result: StressResult): number | null =>
    isByRate ? result.markersPerSecond : result.markersSustained;
  const title = isByRate ? 'Markers a second' : `Markers at ${formatTarget([...targets][0])}`;
  pen.line(title, LEFT, 200, 1200, { size: 58, weight: 600, colour: INK });

  const names = nameEntries(entries);
  const best = Math.max(1, ...entries.map(({ result }) => score(result) ?? 0));
  const rows = entries
    .map((entry, column) => ({ ...entry, column, value: score(entry.result) }))
    .sort((a, b) => (b.value ?? -1) - (a.value ?? -1));
  const hasWorkloads = new Set(entries.map(({ report }) => report.workload.version)).size > 1;
  for (const [rank, { report, result, column, value }] of rows.entries()) {
    const y = 272 + ROW_HEIGHT * rank;
    const details = [
      hasWorkloads && `Workload ${report.workload.version}`,
      BACKEND_TITLES[result.backend],
      result.soak &&
        value !== null &&
        result.soak.samples.length > 1 &&
        `${formatShare(result.soak.stability)} stable`,
      report.label && shortAdapter(result.adapter),
    ];
    const textWidth = BAR_LEFT - LEFT - 70;
    pen.box(LEFT, y + 10, 16, 16, 8, colourFor(column));
    pen.line(names[column], LEFT + 32, y + 29, textWidth, { size: 31, weight: 600, colour: INK });
    pen.line(details.filter(Boolean).join('  ·  '), LEFT + 32, y + 63, textWidth, { size: 21, colour: DIM });
    if (value === null) {
      pen.line('No score', BAR_LEFT, y + 48, 400, { size: 40, weight: 700, colour: WRONG_COLOUR });
      continue;
    }
    const length = Math.max(((RIGHT - BAR_LEFT - 200) * value) / best, 6);
    const colour = colourFor(column);
    pen.box(
      BAR_LEFT,
      y + 6,
      length,
      56,
      8,
      pen.gradient(BAR_LEFT, BAR_LEFT + length, [`${colour}70`, colour]),
    );
    const end = BAR_LEFT + length + 22;
    const style = { size: 40, weight: 700, colour: INK };
    pen.line(compact(value), end, y + (result.settled ? 48 : 36), 178, style);
    if (!result.settled) pen.line('did not settle', end, y + 62, 178, { size: 21, colour: DIM });
  }
  return 284 + ROW_HEIGHT * rows.length;
}

function headline(result: StressResult): { figure: string; meaning: string } {
  const { markersSustained, markersPerSecond, settled, targetFps, check } = result;
  const target = formatTarget(targetFps);
  if (markersSustained === null)
    return {
      figure: 'No score',
      meaning: check?.wrongFrames ? 'The GPU counted wrongly' : 'The device was lost',
    };
  if (markersSustained === 0)
    return { figure: compact(markersPerSecond ?? 0), meaning: `markers a second; no cloud held ${target}` };
  if (!settled) return { figure: describeRange(result), meaning: `markers at ${target} (did not settle)` };
  return { figure: compact(markersSustained), meaning: `markers at ${target}` };
}

function listFigures(result: StressResult): [title: string, value: string][] {
  const { markersSustained, markersPerSecond, settled, soak, check } = result;
  const figures: [string, string][] = [];
  if (markersSustained && settled) figures.push(['Range', describeRange(result)]);
  if (markersSustained && markersPerSecond) figures.push(['Markers a second', compact(markersPerSecond)]);
  if (soak && soak.samples.length > 1)
    figures.push([
      `Stability, ${formatDuration(Math.min(soak.seconds, soak.askedSeconds))}`,
      formatShare(soak.stability),
    ]);
  const answer = check && !check.wrongFrames ? 'Right' : describeCheck(result).replace('checked ', '');
  return [...figures, ['Answer', answer]];
}
