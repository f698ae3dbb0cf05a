import { quote } from '../../model/params.ts';
import { DECIMAL } from '../../model/parse-value.ts';

const DATE = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?)?)?)? ?(?:Z|UTC)?$/i;

/** A number that the user typed, or for the unit `date` a date in UTC, as seconds since 1970. */
export function parseEnd(name: string, text: string, unit: string): number {
  const plain = text.trim();
  const value = unit === 'date' ? parseDate(plain) : DECIMAL.test(plain) ? Number(plain) : Number.NaN;
  if (Number.isFinite(value)) return value;
  const wanted = unit === 'date' ? 'a date in UTC, such as 2024-03-01 or 2024-03-01 18:30' : 'a number';
  throw new RangeError(`${name} must be ${wanted}, not ${quote(text)}.`);
}

function parseDate(text: string): number {
  const [, year, month = '01', day = '01', hour = '0', minute = '00', second = '0'] = DATE.exec(text) ?? [];
  const date = new Date(`${year}-${month}-${day}T${hour.padStart(2, '0')}:${minute}Z`);
  // 30 February would roll over into March.
  const exists = date.getUTCDate() === Number(day) && Number(second) < 60;
  return exists ? date.getTime() / 1000 + Number(second) : Number.NaN;
}
