import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseStressReport, resultNotes, resultRows } from '../../src/stress/index.ts';
import { describeRuntime, shortAdapter, shortRuntime } from '../../src/stress/platform.ts';
import { holding, simulateReport } from '../support/simulated-stress.js';

const RELEASED = readFileSync('tests/fixtures/released/stress.json', 'utf8');
const table = (reports) => Object.fromEntries(resultRows(reports).map(([title, ...cells]) => [title, cells]));

const sound = await simulateReport(holding(1e9), { label: 'Stock', soak: 60 });
const wrong = await simulateReport(holding(1.1e9), {
  label: '+200 MHz',
  soak: 600,
  wrongMarkers: (at) => (at > 150 && at < 156 ? 2 : 0),
});
const unsettled = await simulateReport((count) => (count <= 1.2e6 ? 900 : 5000), { targetFps: 1 });
const missed = await simulateReport((count) => 100 + count / 1e5);

test('every kind of report is its own JSON', () => {
  for (const report of [sound, wrong, unsettled, missed])
    expect(parseStressReport(JSON.stringify(report))).toStrictEqual(report);
});

test("release 0.1.0's JSON opens whole, as workload 1, and is flagged beside today's", () => {
  const report = parseStressReport(RELEASED);
  expect(report).toMatchObject(JSON.parse(RELEASED));
  expect(table(report)).toMatchObject({
    'Markers sustained': ['15,221,853 (14M to 16.6M)'],
    Answer: ['Not checked'],
    Workload: ['Version 1, 1920×1080'],
    Midge: ['0.1.0'],
    'Run in': ['Chrome 156 on Linux'],
  });
  expect(resultNotes([sound, report])).toEqual([
    expect.stringContaining('different workloads (versions 1 and 2)'),
    expect.stringContaining('different targets (60 and 1.5 frames a second)'),
    expect.stringMatching(/^google swiftshader: This is a software adapter/),
  ]);
});

test('a search that ran out of time in release 0.1.0 is shown as what it was', () => {
  const old = JSON.parse(RELEASED);
  Object.assign(old.results[0], {
    targetFps: 1,
    markersSustained: 199_999,
    sustainedRange: { low: 199_999, high: 199_999 },
    trials: [
      { count: 1_131_371, frameMs: 900 },
      { count: 1_600_000, frameMs: 1400 },
      { count: 400_000, frameMs: 1100 },
      { count: 199_999, frameMs: 950 },
    ],
  });
  const report = parseStressReport(JSON.stringify(old));
  expect(table(report)['Markers sustained']).toEqual(['Did not settle: 199,999 to 1,600,000']);
  expect(resultNotes(report)[0]).toMatch(/did not settle.*passed was 1,131,371/);
});

test('the table and the notes say what became of each run', () => {
  expect(resultNotes(sound)).toEqual([]);
  expect(table([sound, wrong, unsettled, missed])).toMatchObject({
    'Markers sustained': [
      expect.stringMatching(/^9\d\d,\d{3},\d{3} \(9\d\dM to 1(\.\d+)?B\)$/),
      'No score: the GPU counted wrongly',
      expect.stringMatching(/^Did not settle: 1,1\d\d,\d{3} to 1,2\d\d,\d{3}$/),
      'None: even one marker misses 60 frames a second',
    ],
    'Markers a second': [expect.stringMatching(/^60B/), 'No score', expect.any(String), expect.any(String)],
    Stability: [expect.stringMatching(/^100% /), expect.any(String), '', ''],
  });
  expect(resultNotes([sound, wrong])).toEqual([
    expect.stringMatching(/^\+200 MHz: The GPU gave a wrong answer.*at least \d markers, first after 2 min/),
  ]);
  expect(Object.keys(table(missed))).not.toContain('Soak');
});

test('a GPU that slowed down during the search is pointed out', async () => {
  const report = await simulateReport((count, at) => holding(at < 12 ? 1e7 : 5e6)(count));
  expect(report.results[0].settled).toBe(true);
  expect(resultNotes(report)).toEqual([expect.stringContaining('passed earlier, and then the GPU slowed')]);
});

test.each([
  ['intel gen-12lp', undefined, 'integrated GPU'],
  ['ANGLE (AMD, AMD Radeon(TM) Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', undefined, 'integrated GPU'],
  ['Intel(R) UHD Graphics', 'Node.js/22.1.0 (Windows; x64)', 'integrated GPU'],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', undefined, 'software adapter'],
  ['llvmpipe (LLVM 15.0.6, 128 bits)', 'Mozilla/5.0 (X11; Linux x86_64) Firefox/153.0', 'software adapter'],
  ['ANGLE (AMD, AMD Radeon RX 6800 Direct3D11)', undefined, undefined],
  ['intel gen-12lp', 'Mozilla/5.0 (X11; Linux x86_64) Chrome/156.0.0.0', undefined],
])('%s in %s is noted for: %s', (adapter, browser = sound.browser, note = undefined) => {
  const notes = resultNotes({ ...sound, browser, results: [{ ...sound.results[0], adapter }] });
  expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
});

test.each([
  ['ANGLE (AMD, AMD Radeon RX 6800 (0x000073BF) Direct3D11 vs_5_0 ps_5_0, D3D11)', 'AMD Radeon RX 6800'],
  ['ANGLE (Apple, ANGLE Metal Renderer: Apple M2, Unspecified Version)', 'Apple M2'],
  [
    'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (LLVM 10.0.0) (0x0000C0DE)), SwiftShader driver)',
    'SwiftShader Device (LLVM 10.0.0)',
  ],
  ['Adreno (TM) 740', 'Adreno (TM) 740'],
])('%s is %s for short', (adapter, name) => {
  expect(shortAdapter(adapter)).toBe(name);
});

test('Node names itself and its system', () => {
  expect(shortRuntime(describeRuntime())).toMatch(/^Node\.js \d+ on (Linux|macOS|Windows)$/);
});

test.each([
  ['', 'It is not JSON.'],
  [RELEASED.slice(0, 500), 'damaged or cut short'],
  ['{ "points": [] }', 'not a result of the stress test'],
  [
    RELEASED.replace('"count": 100000', '"count": "many"'),
    'results[0].trials[1].count must be a whole number',
  ],
  [RELEASED.replace(/"date": ".*"/, '"date": "soon"'), 'date must be a date, not "soon"'],
  [RELEASED + ' '.repeat(3e6), 'too big'],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(() => parseStressReport(text)).toThrow(cause);
});

test('a byte order mark and CRLF change nothing, and text from a file stays on its line', () => {
  expect(parseStressReport(`\ufeff${RELEASED.replaceAll('\n', '\r\n')}`)).toEqual(
    parseStressReport(RELEASED),
  );
  expect(parseStressReport(JSON.stringify({ ...sound, label: 'a\nb\u001b[0m' })).label).toBe('a b [0m');
});

test('whatever one field of a file is changed to, it is refused or gives a clean table', () => {
  const paths = (value) =>
    value instanceof Object
      ? Object.keys(value)
          .slice(0, Array.isArray(value) ? 1 : undefined)
          .flatMap((key) => [[key], ...paths(value[key]).map((path) => [key, ...path])])
      : [];
  const anyValue = fc.constantFrom(undefined, null, 0, -1, 0.5, 1e300, 'x', true, [], {});
  fc.assert(
    fc.property(
      fc.constantFrom(...paths(wrong)),
      fc.constantFrom(sound, wrong),
      anyValue,
      (path, base, value) => {
        const changed = structuredClone(base);
        const parent = path.slice(0, -1).reduce((part, key) => part?.[key], changed) ?? {};
        parent[path.at(-1)] = value;
        let report;
        try {
          report = parseStressReport(JSON.stringify(changed));
        } catch (error) {
          return void expect(error.message).toMatch(/must be|not a result/);
        }
        expect([resultRows(report), resultNotes(report)].join()).not.toMatch(/NaN|undefined|null|Infinity/);
      },
    ),
    { numRuns: 1500 },
  );
});
