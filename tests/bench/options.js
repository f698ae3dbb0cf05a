import { parseArgs } from 'node:util';

/** `[name] [backend] --rounds 7 --size 1280x720 --count 1e9` */
export function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '7' },
      size: { type: 'string', default: '1280x720' },
      count: { type: 'string', multiple: true, default: [] },
    },
  });
  const [width, height] = values.size.split('x').map(Number);
  const options = {
    only: positionals,
    rounds: Number(values.rounds),
    width,
    height,
    extraCounts: values.count.map(Number),
  };
  if (![options.rounds, width, height, ...options.extraCounts].every((n) => Number.isInteger(n) && n > 0)) {
    throw new Error('--rounds and --count take whole numbers, and --size two of them, as in 1920x1080.');
  }
  return options;
}
