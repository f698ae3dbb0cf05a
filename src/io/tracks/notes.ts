// Notes on a reading that stands, but may not be the one that the user expects.
import { quote } from '../../model/params.ts';
import type { TrackFileReader } from './file-reader.ts';

/** A GIS calls longitude and latitude X and Y. They then lie in a small patch, far from the origin. */
export function noteDegrees({ plan, given, unit }: TrackFileReader, positions: Float64Array): string[] {
  if (plan.choices.isGeographic || given.isGeographic !== undefined || unit) return [];
  const [longitude, latitude] = positions;
  const reach = Math.hypot(longitude, latitude) / 10;
  let hasFineSteps = false;
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y] = [positions[at], positions[at + 1]];
    if (Math.abs(x) > 180 || Math.abs(y) > 90 || Math.hypot(x - longitude, y - latitude) > reach) return [];
    hasFineSteps ||= x !== longitude && Math.abs(x - longitude) < 0.01;
  }
  if (!hasFineSteps) return [];
  return ['The positions look like longitude and latitude. If they are, read them as degrees to get a map.'];
}

/** The decoder puts U+FFFD for each byte that is not UTF-8. */
export function noteLostLetters(texts: readonly string[]): string[] {
  const damaged = texts.find((text) => text.includes('\ufffd'));
  if (damaged === undefined) return [];
  return [
    `Letters were lost in ${quote(damaged)}, since the file is not in UTF-8. Ids that differ only in such letters were taken for one.`,
  ];
}
