import { clamp, toLinear, toSrgb } from '../../index.ts';

/** The linear red, green and blue of a colour such as `#ff8800` or `#f80`. Undefined for other text. */
export function hexToLinear(text: string): number[] | undefined {
  if (!/^#(?:[\da-f]{3}){1,2}$/i.test(text)) return undefined;
  const digits = text.length === 4 ? text.replace(/\w/g, '$&$&') : text;
  return [1, 3, 5].map((start) => toLinear(Number.parseInt(digits.slice(start, start + 2), 16) / 255));
}

export function linearToHex(colour: readonly number[]): string {
  const bytes = colour.slice(0, 3).map((light) => Math.round(255 * toSrgb(clamp(light, { min: 0, max: 1 }))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
