// All that the command line does before it needs a GPU.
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
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { nameFrames } from '../../src/cli/frame-names.ts';
import { main } from '../../src/cli/main.ts';
import { Output } from '../../src/cli/output.ts';
import { readSource } from '../../src/cli/source.ts';

vi.mock('webgpu', () => ({ create: () => ({ requestAdapter: async () => null }) }));

const PRESET = readFileSync('tests/fixtures/preset-v2.json', 'utf8');
let folder;
const at = (name) => join(folder, name);
const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), 'utf8')]));

beforeEach(() => {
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
  vi.spyOn(process, 'once').mockReturnThis();
  return { status: await main(words), ...written };
}

test.each([
  [['--help'], 'render  Draws'],
  [['render', '-h'], '--size WxH'],
  [['help', 'render'], '--size WxH'],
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
  ['render ?t=1 film.mp4 --seconds 1', 'must end in .png'],
  ['render ?t=1 %04d.png', 'needs --seconds or --frames'],
  ['render ?t=1 no/such/folder.png', 'Its folder does not exist'],
  ['render ?t=1 package.json/a.png', 'Not a directory'],
  ['render ?scene=moon OUT', 'scene must be one of'],
  ['render ?cuont=5&bloom=9 OUT', /bloom must be.*no parameter "cuont"/],
  ['render ?scene=coaster&kept=abc OUT', 'Save the preset'],
  ['render ?scene=%1b[2J OUT', '"\\u001b[2J"'],
  ['render http://localhost/preset.json OUT', 'has no query'],
  ['render count=5.json OUT', 'no file "count=5.json"'],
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
  await expect(read(Buffer.from(windows, 'utf16le'))).rejects.toThrow('UTF-16');
  await expect(read(PRESET.slice(0, 99))).rejects.toThrow('damaged');
  await expect(read(PRESET.replace('"version":2', '"version":99'))).rejects.toThrow('newer');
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
