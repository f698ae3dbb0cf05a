// The parameter `filter`, as controls read and write it.

export function splitLabels(filter: string): string[] {
  if (filter === '') return [];
  const labels = [''];
  for (const [piece, escaped] of filter.matchAll(/\\([|\\])|./gs)) {
    if (piece === '|') labels.push('');
    else labels[labels.length - 1] += escaped ?? piece;
  }
  return [...new Set(labels)];
}

export function joinLabels(labels: readonly string[]): string {
  // Blank text is no filter at all, so the blank label alone is written twice.
  if (labels.length === 1 && labels[0] === '') return '|';
  return labels.map((label) => label.replace(/[|\\]/g, '\\$&')).join('|');
}

/** The filter with one label more, or without it if it had it. */
export function toggleLabel(filter: string, label: string): string {
  const labels = splitLabels(filter);
  return joinLabels(labels.includes(label) ? labels.filter((other) => other !== label) : [...labels, label]);
}

/** Either end may be blank. */
export function splitRange(filter: string): [string, string] {
  const [from, to = from] = filter.split('..').map((end) => end.trim());
  return [from, to];
}

export function joinRange([from, to]: readonly string[]): string {
  return from === '' && to === '' ? '' : `${from}..${to}`;
}
