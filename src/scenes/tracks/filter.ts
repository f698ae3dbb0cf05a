// The text of the parameter `filter`.

/** `3..7`, with either end left out if it is open. Dates are ISO text or seconds since 1970. */
export function parseRange(filter: string): { min: number; max: number } {
  const ends = filter.split('..').map((end) => end.trim());
  const min = parseEnd(ends[0], -Infinity);
  const max = parseEnd(ends[ends.length - 1], Infinity);
  if (ends.length > 2 || !(min <= max))
    throw new RangeError(
      `filter must be a number or a rising range, such as 3..7 or 3.., not "${filter.slice(0, 40)}".`,
    );
  return { min, max };
}

export function formatRange(min: number, max: number): string {
  const [from, to] = [min, max].map((end) => (Number.isFinite(end) ? String(end) : ''));
  return from || to ? `${from}..${to}` : '';
}

/** `gull|tern`. A backslash keeps the next character as it is. No text at all lets every label through. */
export function parseLabels(filter: string): string[] {
  if (filter === '') return [];
  const labels = [''];
  for (let i = 0; i < filter.length; i++) {
    if (filter[i] === '|') labels.push('');
    else labels[labels.length - 1] += filter[i] === '\\' ? (filter[++i] ?? '\\') : filter[i];
  }
  return labels;
}

export function formatLabels(labels: readonly string[]): string {
  const text = labels.map((label) => label.replace(/[\\|]/g, '\\$&')).join('|');
  return text === '' && labels.length > 0 ? '|' : text;
}

function parseEnd(text: string, open: number): number {
  if (text === '') return open;
  const [, day, time = '00:00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:[\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  return day ? Date.parse(`${day}T${time}${zone}`) / 1000 : Number(text);
}
