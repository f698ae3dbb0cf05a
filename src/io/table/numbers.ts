// Numbers as people write them.
import type { DecimalMark } from './table.ts';

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const GROUPING: Record<DecimalMark, RegExp> = { '.': /[, '’]/g, ',': /[. '’]/g };
const MISSING = /^(|-+|\?|\.|nan|-nan|n\/?a|<na>|nat|null|none|nil|undefined|\\n|#n\/a)$/i;

/** A whole number of this many digits is exact, so dividing it by a power of ten rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const MINUS = 45;
const ZERO = 48;

/** Whether a cell says that it has no value, as against holding something that is not a number. */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** Whether the text is a number with either decimal mark. */
export function isNumber(text: string): boolean {
  return !Number.isNaN(parseNumber(text, '.')) || !Number.isNaN(parseNumber(text, ','));
}

/** NaN unless the whole text is a number with this decimal mark. It may have thousands marks. */
export function parseNumber(text: string, mark: DecimalMark): number {
  // Nearly every cell is a few plain digits, and this is three times as fast as `Number`.
  const { length } = text;
  const markCode = mark === '.' ? 46 : 44;
  const first = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let i = first; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === markCode && markAt < 0 && i < length - 1) markAt = i;
    else return parseSpelling(text, mark);
  }
  if (length === first) return Number.NaN;
  if (length - first > EXACT_DIGITS) return Number(mark === '.' ? text : text.replace(',', '.'));
  const size = markAt < 0 ? digits : digits / POWERS[length - markAt - 1];
  return first ? -size : size;
}

/** NaN unless the text is a few digits and nothing else, so that no decimal mark matters. */
export function parseDigits(text: string): number {
  if (text.length === 0 || text.length > EXACT_DIGITS) return Number.NaN;
  let value = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return value;
}

function parseSpelling(text: string, mark: DecimalMark): number {
  let plain = text.trim();
  // Fixed spaces, full-width digits, and the minus signs of typesetters.
  if (/[^ -~]/.test(plain)) {
    plain = plain
      .replace(/[\u00a0\u2009\u202f\uff0b-\uff19]/g, (character) => character.normalize('NFKC'))
      .replace(/[\u2212\u2013]/g, '-');
  }
  if (!SPELLINGS[mark].test(plain)) return Number.NaN;
  return Number(plain.replace(GROUPING[mark], '').replace(',', '.'));
}
