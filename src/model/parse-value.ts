// Reads a parameter's value from text.
import { checkPath, pathFromText } from '../curves/path.ts';
import { accepts, checkValue, type Param } from './params.ts';

const TOGGLE_WORDS = new Map(Object.entries({ true: true, false: false, 1: true, 0: false }));
export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** Digits with separators anywhere, since editing 2,000 can give 2,0000. It leaves out 1,5, which is more likely a decimal. */
const GROUPED = /^(?!\d+,[1-9]$)\d[\d, _]*$/;
const ABBREVIATED = /^([\d.]+) ?([kmb])$/i;
const EXPONENTS: Record<string, number> = { k: 3, m: 6, b: 9 };

/** Reads a value as it is written in a link or typed in a field, and checks it. */
export function parseValue<P extends Param>(name: string, param: P, text: string): P['default'] {
  if (param.kind === 'text' || param.kind === 'object') return checkValue(name, param, text);
  // In a link, the plus of 1e+6 arrives as a space.
  let plain = text.trim().replace(/(?<=\de) /i, '+');
  if (param.kind === 'path') return checkPath(pathFromText(plain));
  if (param.kind === 'choice') return checkValue(name, param, plain);
  if (param.kind === 'toggle') return checkValue(name, param, TOGGLE_WORDS.get(plain) ?? text);
  if (param.integer) plain = spellOutCount(plain);
  const value = DECIMAL.test(plain) ? Number(plain) : undefined;
  return checkValue(name, param, accepts(param, value) ? value : text);
}

function spellOutCount(text: string): string {
  if (GROUPED.test(text)) return text.replace(/\D/g, '');
  return text.replace(ABBREVIATED, (_, digits, letter) => `${digits}e${EXPONENTS[letter.toLowerCase()]}`);
}
