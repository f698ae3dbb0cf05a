import { parseHeading } from './roles.ts';
import type { Table } from './table.ts';

const SPELLINGS = Object.entries({
  s: /^(s|secs?|seconds?)$/i,
  ms: /^(ms|msecs?|millis|milliseconds?)$/i,
  µs: /^([uµμ]s|[uµμ]secs?|micros|microseconds?)$/i,
  ns: /^(ns|nsecs?|nanos|nanoseconds?)$/i,
  min: /^(mins?|minutes?)$/i,
  h: /^(h|hrs?|hours?)$/i,
  d: /^(d|days?)$/i,
  frame: /^frames?$/i,
  hhmmss: /^hhmmss(\.s+)?$/i,
  hhmm: /^hhmm$/i,
  m: /^(m|meters?|metres?)$/i,
  km: /^km$/i,
  cm: /^cm$/i,
  mm: /^mm$/i,
  µm: /^([uµμ]m|microns?|micrometers?|micrometres?)$/i,
  ft: /^(ft|feet)$/i,
  px: /^(px|pixels?)$/i,
  '°': /^(°|deg|degrees?|degrees_(east|north))$/i,
  rad: /^(rad|radians?)$/i,
});

const METRES = new Map(
  Object.entries({ km: 1e3, m: 1, cm: 1e-2, mm: 1e-3, µm: 1e-6, nm: 1e-9, ft: 0.3048, in: 0.0254 }),
);

/** In its usual spelling, if it has one. */
export function columnUnit(table: Table, column: number): string | undefined {
  const unit = table.units?.[column] || parseHeading(table.names[column]).unit;
  return unit && (SPELLINGS.find(([, pattern]) => pattern.test(unit))?.[0] ?? unit);
}

/** What turns a longitude or a latitude into degrees. */
export function degreeFactor(table: Table, column: number): number {
  return columnUnit(table, column) === 'rad' ? 180 / Math.PI : 1;
}

/** Pixels cannot be brought to metres. A unit that is not given could be any. */
export function areComparable(first?: string, second?: string): boolean {
  return !first || !second || first === second || (METRES.has(first) && METRES.has(second));
}

/** What turns one length into another. It is 1 unless both are known. */
export function lengthFactor(from = '', to = ''): number {
  return (METRES.get(from) ?? Number.NaN) / (METRES.get(to) ?? Number.NaN) || 1;
}
