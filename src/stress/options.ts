import type { Canvas } from '../gpu/backend.ts';
import { checkNames, checkValue, number, quote } from '../model/params.ts';
import type { BackendChoice } from '../render/connection.ts';
import type { StressProgress } from './progress.ts';

export const TARGET_FPS = number({ default: 60, min: 1, max: 240 });
export const SOAK_SECONDS = number({ default: 0, min: 0, max: 3600 });
export const LONGEST_LABEL = 80;

export interface StressOptions {
  readonly backend?: BackendChoice;
  /** A device to test. It is never destroyed. */
  readonly device?: GPUDevice;
  /** Shows a frame of each trial, and is resized for that. It must have no context yet, or only one of Midge's. */
  readonly canvas?: Canvas;
  /** From 1 to 240, and 60 by default. */
  readonly targetFps?: number;
  /** The seconds for which to hold the load that was found, up to 3,600. */
  readonly soak?: number;
  /** What to call this result: one line, of at most 80 characters. */
  readonly label?: string;
  /** Aborting it rejects, but in a soak it resolves to what was measured until then. */
  readonly signal?: AbortSignal;
  onProgress?(progress: StressProgress): void;
}

export type CheckedOptions = StressOptions & Required<Pick<StressOptions, 'targetFps' | 'soak' | 'label'>>;

const OPTIONS = ['backend', 'device', 'canvas', 'targetFps', 'soak', 'label', 'signal', 'onProgress'];

/** The back end, the device and the canvas are checked as a renderer's are, when they are opened. */
export function checkOptions(options: StressOptions): CheckedOptions {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`The options must be an object, not ${quote(options)}.`);
  checkNames('option', Object.keys(options), OPTIONS);
  const { targetFps = TARGET_FPS.default, soak = SOAK_SECONDS.default, label = '' } = options;
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function')
    throw new TypeError(`signal must be an AbortSignal, not ${quote(signal)}.`);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new TypeError(`onProgress must be a function, not ${quote(onProgress)}.`);
  return {
    ...options,
    targetFps: checkValue('targetFps', TARGET_FPS, targetFps),
    soak: checkValue('soak', SOAK_SECONDS, soak),
    label: checkLabel(label),
  };
}

export function checkLabel(label: unknown): string {
  if (typeof label !== 'string') throw new TypeError(`label must be a string, not ${quote(label)}.`);
  if (label.length > LONGEST_LABEL || /\p{Cc}/u.test(label))
    throw new RangeError(`label must be one line of at most ${LONGEST_LABEL} characters.`);
  return label.trim();
}
