// All that the command line does without a GPU.
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { installCanvas } from '../../src/cli/canvas.ts';
import { Failure } from '../../src/cli/failure.ts';
import { nameFrames, nameMesh } from '../../src/cli/file-names.ts';
import { main } from '../../src/cli/main.ts';
import { parseNumberList } from '../../src/cli/number-list.ts';
import { Output } from '../../src/cli/output.ts';
import { readPlanet } from '../../src/cli/planet-source.ts';
import { readSource } from '../../src/cli/source.ts';
import { DeviceLostError } from '../../src/gpu/errors.ts';
import { presetToJson } from '../../src/io/preset.ts';
import { writeSavedShapes } from '../../src/io/saved-file/shapes.ts';
import { writeSavedTracks } from '../../src/io/saved-file/tracks.ts';
import { planet } from '../../src/scenes/index.ts';
import { parseStressReport } from '../../src/stress/index.ts';

const { requestAdapter, runStressTest } = vi.hoisted(() => ({
  requestAdapter: vi.fn(),
  runStressTest: vi.fn(),
}));
vi.mock('webgpu', () => ({ create: () => ({ requestAdapter }) }));
vi.mock('../../src/stress/run.ts', () => ({ runStressTest }));

const PRESET = readFileSync('tests/fixtures/preset-v2.json', 'utf8');
let folder;
let interruption;
const at = (name) => join(folder, name);
const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), 'utf8')]));

beforeEach(() => {
  requestAdapter.mockResolvedValue(null);
  interruption = new AbortController();
  folder = mkdtempSync(join(tmpdir(), 'midge-cli-'));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function midge(...words) {
  const written = { stdout: '', stderr: '' };
  for (const name of Object.keys(written)) {
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      written[name] += text;
      done?.();
    });
  }
  return { status: await main(words, interruption.signal), ...written };
}

test.each([
  [['--help'], 'render  Draws'],
  [['render', '-h'], '--size WxH'],
  [['help', 'render'], '--size WxH'],
  [['meshes', '--help'], '--seeds LIST'],
  [['stress', '--help'], '--soak SECONDS'],
  [['--version'], JSON.parse(readFileSync('package.json')).version],
])('%j prints, and succeeds', async (words, text) => {
  expect(await midge(...words)).toEqual({ status: 0, stdout: expect.stringContaining(text), stderr: '' });
});

test.each([
  ['', 'Give a command'],
  ['draw', 'no command "draw"'],
  ['render ?t=1', 'OUT is missing'],
  ['render ?t=1 OUT more', '"more" is one argument too many'],
  ['render ?t=1 OUT --sise 9x9', 'no option "--sise"'],
  ['render ?t=1 OUT --size', '--size needs a value'],
  ['render ?t=1 OUT --size --quiet', '--size needs a value'],
  ['render ?t=1 OUT --quiet=no', '--quiet takes no value'],
  ['render ?t=1 OUT --size 640', 'such as 640x360'],
  ['render ?t=1 OUT --size 640x9000', 'height must be a whole number from 1 to 8,192'],
  ['render ?t=1 OUT --time -1', '--time must be a number from 0'],
  ['render ?t=1 OUT --seconds 1 --frames 2', 'not both'],
  ['render ?t=1 OUT --fps 30', '--fps needs'],
  ['render ?t=4e9 OUT --frames 2', "last frame's time"],
  ['render ?t=1 picture.jpg', 'must end in .png'],
  ['render ?t=1 film.mp4 --seconds 1', /must end in \.png.*ffmpeg/s],
  ['render ?t=1 OUT --clock', 'swarm scene has no clock'],
  ['render ?t=1 %04d.png', 'needs --seconds or --frames'],
  ['render ?t=1 no/such/folder.png', 'Its folder does not exist'],
  ['render ?t=1 package.json/a.png', 'Not a directory'],
  ['render ?scene=moon OUT', 'scene must be one of'],
  ['render ?cuont=5&bloom=9 OUT', /bloom must be.*no parameter "cuont"/],
  ['render ?scene=coaster&kept=abc OUT', 'Save the preset'],
  ['render ?scene=%1b[2J OUT', '"\\u001b[2J"'],
  ['render http://localhost/preset.json OUT', 'has no query'],
  ['render count=5.json OUT', 'no file "count=5.json"'],
  ['stress --soak 3601', '--soak must be a number from 0 to 3,600'],
  ['stress --label a\nb', 'one line'],
  ['render tests OUT', 'not a file'],
  ['render tests/fixtures/plain.csv OUT', 'not a preset'],
])('"%s" is refused, and the old picture stays', async (line, message) => {
  writeFileSync(at('old.png'), 'old');
  const words = line.split(' ').filter(Boolean);
  const { status, stdout, stderr } = await midge(...words.map((word) => word.replace('OUT', at('old.png'))));
  expect(stderr).toMatch(message);
  expect([status, stdout, contents()]).toEqual([2, '', { 'old.png': 'old' }]);
});

test('with no adapter it says what to do, and has made no folder', async () => {
  const { status, stderr } = await midge('render', '?t=1&utm_source=mail', at('new/frames'), '--frames', '2');
  expect(stderr).toMatch(/unknown keys: "utm_source".*no GPU adapter.*VK_ICD_FILENAMES/s);
  expect([status, contents()]).toEqual([3, {}]);
});

test.each([
  '?count=5&t=3&background=fff',
  'count=5&t=3&background=fff',
  ' https://example.org/midge/?count=5&t=3&background=fff#top\n',
  'localhost:5173/?count=5&background=#fff&t=3',
])('%j is a link', async (link) => {
  expect(await readSource(link)).toMatchObject({ params: { count: 5 }, pausedAt: 3, background: '#fff' });
});

test('a preset is read as Windows saves it, or the message names the cause', async () => {
  const read = (bytes) => {
    writeFileSync(at('a=b'), bytes);
    return readSource(at('a=b'));
  };
  const windows = `\ufeff${JSON.stringify(JSON.parse(PRESET), null, 2).replaceAll('\n', '\r\n')}`;
  expect(await read(windows)).toMatchObject({ params: { count: 20_000 }, look: { spin: 24 } });
  expect(await read(Buffer.from(windows, 'utf16le'))).toEqual(await read(windows));
  await expect(read(PRESET.slice(0, 99))).rejects.toThrow('damaged');
  await expect(read(PRESET.replace('"version":2', '"version":99'))).rejects.toThrow('newer');
});

test('shapes come from words, from a saved file, or from --shape', async () => {
  installCanvas();
  const context = new OffscreenCanvas(60, 60).getContext('2d');
  context.fillRect(10, 10, 40, 20);
  writeFileSync(at('bar.png'), context.canvas.toBuffer('image/png'));
  const shapesOf = async (...given) => {
    const { scene, params } = await readSource(...given);
    return scene.describe(params).details.shapes;
  };
  expect(await shapesOf('?scene=shapes&text=HI|HO')).toMatchObject([{ name: 'HI' }, { name: 'HO' }]);
  const bar = { name: 'bar.png', radii: [1, expect.closeTo(0.5, 2), 0] };
  expect(await shapesOf('?scene=shapes&kept=abc', { shapes: [at('bar.png')] })).toMatchObject([bar]);
  const preset = presetToJson(await readSource('?scene=shapes'));
  const saved = await writeSavedShapes({
    preset,
    targets: [new File([readFileSync(at('bar.png'))], 'bar.png'), 'HI'],
  });
  writeFileSync(at('two.midge'), Buffer.from(await saved.arrayBuffer()));
  expect(await shapesOf(at('two.midge'))).toMatchObject([bar, { name: 'HI' }]);
  await expect(readSource('?scene=shapes&kept=abc')).rejects.toThrow('--shape');
  const missing = await midge(
    'render',
    '?scene=swarm',
    at('a.png'),
    '--shape',
    at('bar.png'),
    '--shape',
    at('no.png'),
  );
  expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining('no.png') });
  await expect(readSource('?scene=swarm', { shapes: [at('bar.png')] })).rejects.toThrow(
    'needs the scene shapes',
  );
});

test('code comes from --code, and a mistake in it is bad input', async () => {
  const source = 'fn position(index: u32) -> vec3f {\n  return vec3f(nothing);\n';
  writeFileSync(at('cloud.wgsl'), `\ufeff${source}`);
  const files = { code: at('cloud.wgsl') };
  expect((await readSource('?scene=code&count=7&kept=abc', files)).params).toMatchObject({
    source,
    count: 7,
  });
  await expect(readSource('?scene=code&kept=abc')).rejects.toThrow('--code');
  await expect(readSource('?scene=swarm', files)).rejects.toThrow('needs the scene code');
  expect(await midge('render', '?scene=code', at('a.png'), '--code', files.code)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('code.wgsl:1:'),
  });
});

test('tracks come from a saved file, or from --tracks with a link', async () => {
  writeFileSync(at('two.csv'), 'id,t,x,y,mass\na,0,0,0,1\na,1,1,1,2\nb,0,5,5,3');
  const linked = await readSource('?scene=tracks&colourBy=mass&selected=1&t=3&kept=abc', {
    tracks: at('two.csv'),
  });
  expect(linked.params).toMatchObject({ data: { ids: ['a', 'b'] }, colourBy: 'mass', selected: 1 });
  await expect(readSource('?scene=swarm', { tracks: at('two.csv') })).rejects.toThrow(
    'needs the scene tracks',
  );
  await expect(readSource('?scene=tracks&kept=abc')).rejects.toThrow('--tracks');

  const { data } = linked.params;
  const saved = await writeSavedTracks({ name: 'two', data, report: [], preset: presetToJson(linked) });
  writeFileSync(at('two.midge'), Buffer.from(await saved.arrayBuffer()));
  expect(await readSource(at('two.midge'))).toMatchObject({
    params: { data: { positions: data.positions }, colourBy: 'mass', selected: 1 },
    pausedAt: 3,
  });
});

test.each([
  ['a#1.png', undefined, 'a#1.png'],
  ['a.PNG', 9, 'a-0007.PNG'],
  ['a.png', 10_001, 'a-00007.png'],
  ['a%03d.png', 9, 'a007.png'],
  ['%d.png', 9, '7.png'],
  ['take#2/a##.png', 9, 'take#2/a07.png'],
  ['frames', 9, join('frames', 'frame-0007.png')],
  ['take.one/', 9, join('take.one', 'frame-0007.png')],
])('%s, for %s frames, calls the eighth %s', (out, frames, name) => {
  expect(nameFrames(out, frames)(7)).toBe(name);
});

describe('the output', () => {
  test('puts each new file in place as soon as it is whole', async () => {
    const output = await Output.check([at('0.png'), at('1.png')]);
    await output.write(at('0.png'), 'new');
    await output.discard();
    expect(contents()).toEqual({ '0.png': 'new' });
  });

  test.each([
    ['discard', { '1.png': 'old' }],
    ['commit', { '0.png': 'new', '1.png': 'new' }],
  ])('replaces all of an earlier sequence or none: %s', async (ending, left) => {
    writeFileSync(at('1.png'), 'old');
    const files = [at('0.png'), at('1.png')];
    const output = await Output.check(files);
    for (const file of files) await output.write(file, 'new');
    await output[ending]();
    expect(contents()).toEqual(left);
  });

  test('refuses a folder in the way of any frame', async () => {
    mkdirSync(at('0.png'));
    await expect(Output.check([at('0.png'), at('1.png')])).rejects.toThrow('It is a folder');
  });

  test.skipIf(process.platform === 'win32')('writes through a link, and keeps a file private', async () => {
    writeFileSync(at('real.png'), 'old', { mode: 0o600 });
    symlinkSync(at('real.png'), at('link.png'));
    const output = await Output.check([at('link.png')]);
    await output.write(at('link.png'), 'new');
    await output.commit();
    expect(contents()).toEqual({ 'link.png': 'new', 'real.png': 'new' });
    expect(lstatSync(at('real.png')).mode & 0o777).toBe(0o600);
  });
});

describe('stress', () => {
  const RIGHT = { frames: 4, wrongFrames: 0, sampledMarkers: 900, wrongMarkers: 0 };
  const reportWith = (changes) => ({
    midge: '1.2.3',
    label: 'Desk',
    date: '2030-01-02T03:04:05.000Z',
    browser: 'Node.js/22.0.0 (Linux; x64)',
    workload: { version: 2, width: 1920, height: 1080, seed: 1, flocks: 7, size: 2 },
    results: [
      {
        backend: 'webgpu',
        adapter: 'SwiftShader',
        targetFps: 30,
        holdsTarget: true,
        settled: true,
        markersSustained: 5000,
        sustainedRange: { low: 4900, high: 5100 },
        markersPerSecond: 150_000,
        markersPerSecondRange: { low: 140_000, high: 160_000 },
        ratedCount: 5000,
        shareOnScreen: 1,
        trials: [{ count: 5000, frameMs: 33 }],
        check: RIGHT,
        ...changes,
      },
    ],
  });
  beforeEach(() => void requestAdapter.mockResolvedValue({}));

  test('passes its options on, and prints a table with the notes', async () => {
    runStressTest.mockResolvedValue(reportWith({}));
    const { status, stdout } = await midge('stress', '--fps=30', '--soak', '90', '--label', 'Desk');
    expect(runStressTest.mock.lastCall).toMatchObject([{ targetFps: 30, soak: 90, label: 'Desk' }]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/\nMarkers sustained {2}5,000 .*software adapter/s),
    ]);
  });

  test('with --json, stdout has a report that the page opens, and nothing else', async () => {
    runStressTest.mockResolvedValue(reportWith({}));
    const { stdout, stderr } = await midge('stress', '--json');
    expect(await parseStressReport(stdout)).toEqual(reportWith({}));
    expect(stderr).toContain('software adapter');
  });

  test.each([
    ['a wrong answer', 4, { check: { ...RIGHT, wrongFrames: 1, wrongMarkers: 2 } }],
    ['a loss in a soak', 5, { soak: { ending: 'lost', seconds: 9 } }],
    ['a soak that is cut short', 130, { soak: { ending: 'cancelled' } }],
  ])('%s gives status %i, and still the report, also after Ctrl-C', async (_, expected, changes) => {
    runStressTest.mockImplementation(async () => {
      interruption.abort(new Failure(130, 'Interrupted.'));
      return reportWith(changes);
    });
    const { status, stdout } = await midge('stress', '--json');
    expect([status, JSON.parse(stdout)]).toEqual([expected, reportWith(changes)]);
  });

  test.each([
    [new DeviceLostError('gone'), 5],
    [new Error('The GPU ran out of memory.'), 1],
  ])('%s gives status %i, and no report', async (error, status) => {
    runStressTest.mockRejectedValue(error);
    expect(await midge('stress', '--json')).toMatchObject({ status, stdout: '' });
  });
});

describe('meshes', () => {
  test.each([
    ['OUT --seeds 1-', 'as in 1-4,7, not "1-"'],
    ['OUT --seeds 4294967296', 'Each of --seeds must be a whole number from 0 to 4,294,967,295'],
    ['OUT --seeds 0-4000000000', 'at most 100,000 numbers'],
    ['OUT --levels 9,4', 'Each of --levels must be a whole number from 0 to 8'],
    ['OUT --texture-size 1000', 'a power of two'],
    ['OUT --millimetres 60', 'only for an STL'],
    ['OUT --format obj', '--format must be one of glb, stl'],
    ['OUT --format stl --levels 4,3', 'An STL holds one level'],
    ['OUT --format stl --levels 11', 'at most 8,388,608 triangles'],
    ['OUT --plain --texture-size 64', 'A plain GLB has no maps'],
    ['OUT/rock.obj', 'must end in .glb or .stl'],
    ['OUT/rock.glb --format stl', 'OUT ends in .glb'],
    ['OUT --from turnip', /"turnip" is not.*The presets are:.*potato/],
    ['OUT --from ?scene=toroid', 'this is the toroid'],
    ['OUT --from craters=2', 'craters must be a number from 0 to 1'],
    ['OUT --force --skip-existing', 'not both'],
    ['OUT --seeds 1-3', /asteroid-0002.glb" exists already.*--force.*--skip-existing/],
    ['OUT/asteroid-0002.glb', 'exists already'],
    ['OUT/asteroid-0002.glb/', 'Not a directory'],
  ])('"%s" is refused, and the old rock stays', async (line, message) => {
    writeFileSync(at('asteroid-0002.glb'), 'old');
    const { status, stderr } = await midge(
      'meshes',
      ...line.split(' ').map((word) => word.replace('OUT', `${folder}/`)),
    );
    expect(stderr).toMatch(message);
    expect([status, contents()]).toEqual([2, { 'asteroid-0002.glb': 'old' }]);
  });

  test('a batch that is complete needs no GPU', async () => {
    writeFileSync(at('7.stl'), 'old');
    expect(await midge('meshes', at('%d.stl'), '--seeds', '7', '--skip-existing')).toMatchObject({
      status: 0,
      stderr: 'All the files exist already.\n',
    });
  });

  test.each([
    ['rocks', true, join('rocks', 'asteroid-0012.glb')],
    ['rocks/', false, join('rocks', 'asteroid-0012.glb')],
    ['flint.GLB', true, 'flint-0012.GLB'],
    ['flint.glb', false, 'flint.glb'],
    ['#1/flint-###.glb', false, '#1/flint-012.glb'],
    ['%d.stl', true, '12.stl'],
  ])('%s names a seed', (out, isBatch, file) => {
    expect(nameMesh(out, 'asteroid.glb', 12, isBatch)).toBe(file);
  });

  test('a list has each number of its ranges once', () => {
    const end = fc.nat(40);
    fc.assert(
      fc.property(fc.array(fc.tuple(end, end), { minLength: 1 }), (ranges) => {
        const text = ranges.map(([a, b]) => (a === b ? a : `${a}-${b}`)).join(', ');
        const expected = [...Array(41).keys()].filter((n) => ranges.some(([a, b]) => (n - a) * (n - b) <= 0));
        expect(parseNumberList('--seeds', planet.params.seed, text).sort((a, b) => a - b)).toEqual(expected);
      }),
    );
  });

  test.each([
    [undefined, { params: planet.presets.potato }],
    ['Moon', { params: planet.presets.moon }],
    ['craters=0.5&palette=ember', { params: { kind: 'asteroid', craters: 0.5 }, look: { palette: 'ember' } }],
    ['?kind=earth', { params: { kind: 'earth' } }],
    ['https://example.org/?scene=planet&seed=9', { params: { kind: 'earth', seed: 9 } }],
  ])('--from %s is a planet', async (source, expected) => {
    expect(await readPlanet(source)).toMatchObject(expected);
  });
});
