// Reads a saved report. All that is shown or plotted is checked, and anything else is dropped.
import { CLOUD } from '../model/cloud.ts';
import { checkValue, choice, integer, number, type Param, quote } from '../model/params.ts';
import { LONGEST_LABEL, TARGET_FPS } from './options.ts';
import { MOST_REPORT_BYTES, type Soak, type StressReport, type StressResult, type Trial } from './report.ts';
import { largestPass, scoreUnsettled } from './score.ts';

const LONGEST_LIST = 1000;
const LONGEST_TEXT = 300;

/** Gives the value at `path`, or throws an error that names the path. */
type Read<T> = (value: unknown, path: string) => T;

const scalar =
  <P extends Param>(param: P): Read<P['default']> =>
  (value, path) =>
    checkValue(path, param, value);

const optional =
  <T>(read: Read<T>): Read<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : read(value, path);

const nullable =
  <T>(read: Read<T>): Read<T | null> =>
  (value, path) =>
    value === null ? null : read(value, path);

const list =
  <T>(read: Read<T>, fewest = 0, most = LONGEST_LIST): Read<T[]> =>
  (value, path) => {
    if (!Array.isArray(value) || value.length < fewest || value.length > most)
      throw new TypeError(`${path} must be a list of ${fewest} to ${most} items.`);
    return value.map((item, i) => read(item, `${path}[${i}]`));
  };

const record =
  <T>(fields: { [Name in keyof T]: Read<T[Name]> }): Read<T> =>
  (value, path) => {
    if (typeof value !== 'object' || value === null)
      throw new TypeError(`${path} must be an object, not ${quote(value)}.`);
    const entries = Object.entries<Read<unknown>>(fields).map(([name, read]) => [
      name,
      read((value as Record<string, unknown>)[name], path ? `${path}.${name}` : name),
    ]);
    return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
  };

/** One line, so that it stays text in a terminal too. */
const line =
  (longest: number): Read<string> =>
  (value, path) => {
    if (typeof value !== 'string') throw new TypeError(`${path} must be a string, not ${quote(value)}.`);
    return value.replace(/\p{Cc}/gu, ' ').slice(0, longest);
  };

const date: Read<string> = (value, path) => {
  const time = typeof value === 'string' ? Date.parse(value) : Number.NaN;
  if (Number.isNaN(time)) throw new TypeError(`${path} must be a date, not ${quote(value)}.`);
  return new Date(time).toISOString();
};

const flag = scalar({ kind: 'toggle', default: false }) as Read<boolean>;
const amount = scalar(number({ default: 0, min: 0, max: 1e15 }));
const wholeNumber = scalar(integer({ default: 0, min: 0, max: 1e15 }));
const positiveInteger = scalar(integer({ default: 1, min: 1, max: 1e15 }));
const interval = record({ low: amount, high: amount });

const readSoak = record<Soak>({
  ending: scalar(choice(['finished', 'cancelled', 'lost'], { default: 'finished' })),
  askedSeconds: amount,
  seconds: amount,
  meanFps: amount,
  fpsRange: interval,
  stability: amount,
  samples: list(record({ seconds: amount, fps: amount })),
  checkedFrames: wholeNumber,
  wrongFrames: wholeNumber,
  wrongAt: list(amount),
});

const readResult = record({
  backend: scalar(choice(['webgpu', 'webgl2'], { default: 'webgpu' })),
  adapter: line(LONGEST_TEXT),
  targetFps: scalar(TARGET_FPS),
  holdsTarget: flag,
  settled: optional(flag),
  markersSustained: nullable(wholeNumber),
  sustainedRange: nullable(record({ low: wholeNumber, high: nullable(wholeNumber) })),
  markersPerSecond: nullable(amount),
  markersPerSecondRange: nullable(interval),
  ratedCount: positiveInteger,
  shareOnScreen: amount,
  check: optional(
    record({
      frames: wholeNumber,
      wrongFrames: wholeNumber,
      sampledMarkers: wholeNumber,
      wrongMarkers: wholeNumber,
    }),
  ),
  trials: list(
    record<Trial>({ count: positiveInteger, frameMs: scalar(number({ default: 1, min: 1e-4, max: 1e9 })) }),
    1,
  ),
  soak: optional(readSoak),
});

const readReport = record({
  midge: optional(line(LONGEST_LABEL)),
  label: optional(line(LONGEST_LABEL)),
  date,
  browser: line(LONGEST_TEXT),
  workload: record({
    version: optional(positiveInteger),
    width: positiveInteger,
    height: positiveInteger,
    seed: wholeNumber,
    flocks: wholeNumber,
    size: amount,
  }),
  results: list(readResult, 1, 2),
});

/** Reads the JSON of a report, or throws an error that says what is wrong with it. */
export function parseStressReport(text: string): StressReport {
  if (typeof text !== 'string') throw new TypeError(`A report must be given as text, not ${quote(text)}.`);
  if (text.length > MOST_REPORT_BYTES)
    throw new RangeError('It is too big to be a result of the stress test.');
  const json = parseJson(text.trim());
  if (!(json instanceof Object && 'workload' in json && 'results' in json))
    throw new TypeError('It is not a result of the stress test.');
  // Release 0.1.0 wrote no versions and no label.
  const { midge = '0.1.0', label = '', workload, results, ...rest } = readReport(json, '');
  return {
    midge,
    label,
    ...rest,
    workload: { ...workload, version: workload.version ?? 1 },
    results: results.map((result) => ({ ...result, settled: true, ...inferSettled(result) })),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SyntaxError(text.startsWith('{') ? 'Its JSON is damaged or cut short.' : 'It is not JSON.');
  }
}

/** Release 0.1.0 did not say when its search ran out of time. It then gave its last pass, as a range of no width. */
function inferSettled(result: ReturnType<typeof readResult>): Partial<StressResult> {
  const { settled, sustainedRange: range, trials, targetFps } = result;
  if (settled !== undefined) return { settled };
  const hasNoWidth = range?.low === range?.high && range?.high !== CLOUD.count.max;
  const ranOut = result.holdsTarget && hasNoWidth && largestPass(trials, targetFps) > 0;
  return ranOut ? scoreUnsettled(trials, targetFps) : {};
}
