import type { NumberRange } from '../../model/params.ts';
import { placeTicks, type Tick } from './ticks.ts';

/** What a ruler measures. Places on it are in the engine's seconds. */
export interface TimeAxis {
  /** Whose times it shows, if not the engine's. */
  readonly data?: object;
  readonly length: number;
  /** How much of it can show from end to end, and how much does at first. */
  readonly span: NumberRange & { readonly start: number };
  /** The place of an engine's time, which is another once a scene has started again. */
  place(time: number): number;
  ticks(start: number, span: number, pixels: number): Tick[];
  describe(time: number): string;
  /** What lies behind the ticks. */
  plot?(start: number, span: number): Element;
}

export const ENDLESS: TimeAxis = {
  length: Number.POSITIVE_INFINITY,
  span: { min: 0.25, max: 14_400, start: 10 },
  place: (time) => time,
  ticks: placeTicks,
  describe: (time) => `${time.toFixed(3)} seconds`,
};
