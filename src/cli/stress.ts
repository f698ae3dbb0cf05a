import { DeviceLostError } from '../gpu/errors.ts';
import {
  resultNotes,
  resultRows,
  runStressTest,
  type StressProgress,
  type StressReport,
} from '../stress/index.ts';
import { checkLabel, LONGEST_LABEL, SOAK_SECONDS, TARGET_FPS } from '../stress/options.ts';
import { formatDuration } from '../stress/words.ts';
import type { Command } from './command.ts';
import { ADAPTER_OPTION, installDawn } from './dawn.ts';
import { EXIT, Failure } from './failure.ts';
import { print, showProgress, tell } from './terminal.ts';

export const stress: Command = {
  summary:
    'Finds how many markers the GPU can draw at a frame rate, and checks that it counts them correctly.',
  operands: [],
  options: {
    fps: {
      value: 'N',
      help: `the frame rate to hold, up to ${TARGET_FPS.max} (default: ${TARGET_FPS.default})`,
    },
    soak: { value: 'SECONDS', help: `then hold that load for this long, up to ${SOAK_SECONDS.max}` },
    label: { value: 'TEXT', help: `a name for the result, of up to ${LONGEST_LABEL} characters` },
    json: { help: 'print the result as JSON, in place of the table' },
    adapter: ADAPTER_OPTION,
    quiet: { help: 'show no progress' },
  },
  notes: `The test takes about half a minute on a GPU. If you press Ctrl-C during a soak, it prints what it has measured.

Examples:
  midge stress
  midge stress --soak 600 --label 'Desktop, stock clocks' --json > desktop.json

Exit status: 0 measured, 1 failed otherwise, 2 bad arguments, 3 no Dawn or no adapter,
4 the GPU gave a wrong answer, 5 the device was lost, 130 interrupted.`,

  async plan(given) {
    const options = {
      backend: 'webgpu',
      targetFps: given.number('fps', TARGET_FPS),
      soak: given.number('soak', SOAK_SECONDS),
      label: checkLabel(given.text('label') ?? ''),
      onProgress: given.has('quiet') ? undefined : showStep,
    } as const;

    return async (signal) => {
      await installDawn(given.text('adapter'));
      const report = await runStressTest({ ...options, signal }).catch((error) => {
        throw error instanceof DeviceLostError ? lostDevice() : error;
      });
      const notes = resultNotes(report);
      if (given.has('json')) {
        await print(JSON.stringify(report, null, 2));
        for (const note of notes) tell(note);
      } else {
        await print([formatTable(report), ...notes].join('\n\n'));
      }
      const [{ check, soak }] = report.results;
      if (check?.wrongFrames) throw new Failure(EXIT.wrongAnswer, 'The GPU gave a wrong answer.');
      if (soak?.ending === 'lost') throw lostDevice();
      if (soak?.ending === 'cancelled') throw signal.reason;
    };
  },
};

function showStep({ done, secondsLeft, text }: StressProgress): void {
  showProgress(done, `${formatDuration(secondsLeft)} left. ${text}`);
}

function formatTable(report: StressReport): string {
  const rows = resultRows(report);
  const width = Math.max(...rows.map(([title]) => title.length));
  return rows.map(([title, cell]) => `${title.padEnd(width)}  ${cell}`).join('\n');
}

function lostDevice(): Failure {
  return new Failure(EXIT.deviceLost, 'The device was lost, so there is no score.');
}
