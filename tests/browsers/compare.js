// How far one browser's results are from another's.

/** The most that passes. Drivers differ in their sines and in where they sample an edge, and in nothing coarser. */
const BOUNDS = {
  /** Of a read's floats, as a share of its largest. */
  'mean error': 1e-4,
  'worst error': 1e-3,
  'wrong integers': 0,
  /** As shares of all hits. */
  'hits lost or gained': 5e-4,
  'hits moved': 1e-3,
  /** In levels of 255. A tile is the mean of 8 by 8 pixels. */
  'mean pixel': 0.75,
  'worst tile': 5,
  /** Triangles thinner than a pixel hit or miss its samples by how a driver rounds their corners. */
  'mean pixel of slivers': 1.5,
  'worst tile of slivers': 12,
};

const TILE = 8;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
/** JSON has turned what was not finite into null. */
const distances = (a, b) => a.map((value, i) => Math.abs((value ?? Number.NaN) - (b[i] ?? Number.NaN)));

/** Gives `{ subject, measure, value }` for each thing that is compared. */
export function measure(result, reference) {
  const { reads, hits, picture } = reference;
  const subjects = [
    ...Object.keys(reads).map((name) => [name, compareRead(result.reads[name], reads[name])]),
    ['hits', hits ? compareHits(result.hits, hits) : {}],
    ['picture', picture ? comparePictures(result.picture, picture) : {}],
  ];
  return subjects.flatMap(([subject, measures]) =>
    Object.entries(measures).map(([measure, value]) => ({ subject, measure, value })),
  );
}

/** What is wrong with a result, in words. */
export function findFaults(result, reference) {
  const errors = [...result.errors, ...reference.errors.map((error) => `In Chromium: ${error}`)];
  if (errors.length > 0) return errors;
  if (reference.picture && isFlat(reference.picture)) return ["Chromium's picture is blank."];
  return measure(result, reference)
    .filter(({ measure, value }) => !(value <= BOUNDS[measure]))
    .map(
      ({ subject, measure, value }) =>
        `${subject}: ${measure} is ${value.toPrecision(3)}, over ${BOUNDS[measure]}.`,
    );
}

function compareRead({ values }, { values: expected, isInteger }) {
  const errors = distances(expected, values);
  if (isInteger) return { 'wrong integers': errors.filter((error) => error !== 0).length };
  const scale = largest(expected.map(Math.abs)) || 1;
  return { 'mean error': sum(errors) / errors.length / scale, 'worst error': largest(errors) / scale };
}

function compareHits(hits, expected) {
  const total = sum(expected);
  return {
    'hits lost or gained': Math.abs(sum(hits) - total) / total,
    'hits moved': sum(distances(expected, hits)) / 2 / total,
  };
}

function comparePictures({ pixels }, { pixels: expected, width, hasSlivers }) {
  const tiles = new Map();
  for (const [i, value] of expected.entries()) {
    const pixel = Math.floor(i / 4);
    const key = [Math.floor((pixel % width) / TILE), Math.floor(pixel / width / TILE), i % 4].join();
    tiles.set(key, (tiles.get(key) ?? 0) + (pixels[i] - value) / TILE ** 2);
  }
  const kind = hasSlivers ? ' of slivers' : '';
  return {
    [`mean pixel${kind}`]: sum(distances(expected, pixels)) / (0.75 * expected.length),
    [`worst tile${kind}`]: largest([...tiles.values()].map(Math.abs)),
  };
}

function isFlat({ pixels }) {
  return pixels.every((value, i) => Math.abs(value - pixels[i % 4]) < 32);
}
