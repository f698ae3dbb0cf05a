import { countOf } from '../model/count-of.ts';
import { formatNumber } from '../model/params.ts';
import { isSoftware, mayBeIntegrated } from './platform.ts';
import { type Entry, listEntries, type StressReport, type StressResult } from './report.ts';
import { largestPass } from './score.ts';
import { nameEntries } from './table.ts';
import { formatDuration } from './words.ts';

/** An earlier pass this many times the score is more than noise. */
const SLOWDOWN = 1.25;

/** What a reader must know to judge these results, the gravest first. With several, a note names those it is about. */
export function resultNotes(reports: StressReport | readonly StressReport[]): string[] {
  const entries = listEntries(reports);
  const names = nameEntries(entries);
  const own = [noteWrong, noteLost, noteSearch, noteAdapter].flatMap((write) => {
    const notes = entries.map(({ result, report }) => write(result, report));
    return [...new Set(notes)].flatMap((note) => {
      if (!note) return [];
      const about = names.filter((_, i) => notes[i] === note);
      return about.length === entries.length ? note : `${about.join('; ')}: ${note}`;
    });
  });
  return [...noteDifferences(entries), ...own];
}

function noteDifferences(entries: readonly Entry[]): string[] {
  const kinds = (describe: (entry: Entry) => string): string[] => [...new Set(entries.map(describe))];
  const workloads = kinds(
    ({
      report: {
        workload: { version, width, height, seed, flocks, size },
      },
    }) => [version, width, height, seed, flocks, size].join(),
  );
  const versions = kinds(({ report }) => String(report.workload.version)).sort();
  const targets = kinds(({ result }) => formatNumber(result.targetFps));
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
  const notes = [];
  if (workloads.length > 1) {
    const which = versions.length > 1 ? ` (versions ${list(versions)})` : '';
    notes.push(`These results are of different workloads${which}, so their scores do not compare.`);
  }
  if (targets.length > 1) {
    notes.push(
      `These results have different targets (${list(targets)} frames a second), so markers sustained do not compare.`,
    );
  }
  return notes;
}

function noteWrong({ check, soak }: StressResult): string | undefined {
  if (!check?.wrongFrames) return undefined;
  const isSoakOnly = soak?.wrongFrames === check.wrongFrames && soak.wrongAt.length > 0;
  const when = isSoakOnly ? `, first after ${formatDuration(soak.wrongAt[0])} of the soak` : '';
  return (
    `The GPU gave a wrong answer, so it gets no score. It lost or misplaced at least ` +
    `${countOf(check.wrongMarkers, 'marker')}${when}. Undo any overclock or undervolt, and check its cooling and driver.`
  );
}

function noteLost({ soak }: StressResult): string | undefined {
  if (soak?.ending !== 'lost') return undefined;
  return `The device was lost after ${formatDuration(soak.seconds)} of the soak, so it gets no score.`;
}

function noteSearch({ markersSustained, settled, trials, targetFps }: StressResult): string | undefined {
  if (!markersSustained) return undefined;
  const best = largestPass(trials, targetFps);
  if (!settled) {
    return (
      `The search ran out of time and did not settle. The largest cloud that passed was ${formatNumber(best)}. ` +
      'Close other programs, or ask for a higher frame rate, and run it again.'
    );
  }
  if (best < SLOWDOWN * markersSustained) return undefined;
  return `A cloud of ${formatNumber(best)} passed earlier, and then the GPU slowed down. It may be hot, or busy with other work.`;
}

function noteAdapter({ adapter }: StressResult, { browser }: StressReport): string | undefined {
  if (isSoftware(adapter)) {
    return 'This is a software adapter, so the test measured the CPU. If there is a GPU, check its driver and that hardware acceleration is on.';
  }
  if (!mayBeIntegrated(browser, adapter)) return undefined;
  return (
    'Windows may have picked the integrated GPU. If there is a faster one, set this program to ' +
    'High performance under Settings, System, Display, Graphics, and restart it.'
  );
}
