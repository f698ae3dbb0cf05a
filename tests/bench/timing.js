const WARM_UPS = 2;

export const median = (values) => quantile(values, 0.5);

function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

/**
 * Times `frame(time, round)` of each contender. They take turns, so that a drift in the machine's speed hits all
 * alike. A contender's `prepare` runs before each of its frames, untimed.
 */
export async function race(contenders, rounds) {
  const times = contenders.map(() => []);
  for (let round = -WARM_UPS; round < rounds; round++) {
    for (const [i, { prepare, frame }] of contenders.entries()) {
      await prepare?.();
      const start = performance.now();
      await frame(10 + round / 7, round + WARM_UPS);
      if (round >= 0) times[i].push(performance.now() - start);
    }
  }
  return contenders.map((contender, i) => ({
    ...contender,
    ms: median(times[i]),
    least: Math.min(...times[i]),
    most: Math.max(...times[i]),
  }));
}

export const whole = (value) => Math.round(value).toLocaleString('en-US');

export function table(header, rows) {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function timesTable(results, unit) {
  return table(
    ['Workload', unit, 'Median ms', 'Range ms'],
    results.map(({ name, count, ms, least, most }) => [
      name,
      whole(count),
      ms.toFixed(1),
      `${least.toFixed(1)} to ${most.toFixed(1)}`,
    ]),
  );
}

/** Each row is a description, a ratio, and `{ least }`, `{ most }` or, with no target, `{}`. */
export function targetsTable(rows) {
  return table(
    ['Ratio', 'Measured', 'Target on software rendering'],
    rows.map(([name, ratio, target]) => [name, ratio.toFixed(2), verdict(ratio, target)]),
  );
}

function verdict(ratio, { least, most }) {
  if (least) return `at least ${least}: ${ratio >= least ? 'met' : 'MISSED'}`;
  return most ? `at most ${most}: ${ratio <= most ? 'met' : 'MISSED'}` : 'none';
}
