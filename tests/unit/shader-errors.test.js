import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileShader, ShaderError } from '../../src/compiler/index.ts';

const GOOD = `import midge::lib::hash::{inCube, scramble};
import midge::lib::time::{Time, cycle};
struct Galaxy {
  arms: u32,
  twist: f32,
}
var<uniform> galaxy: Galaxy;
fn helper(a: f32, b: vec3f) -> f32 { return a * b.x; }
fn position(index: u32, time: Time) -> vec3f {
  let random = inCube(scramble(index));
  var at = random * galaxy.twist; // “Quotes” – in a comment – are fine.
  STATEMENT
  return at * helper(cycle(time, -3), at);
}
fn colour(index: u32, position: vec3f) -> vec3f {
  return vec3f(1.0);
}`;

/** The line of the error, the text that it underlines, and its words. */
async function blame(source, verb = 'cloud', options = {}) {
  const error = await compileShader(source, verb, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ShaderError);
  const { file, line, column, length, problem, message } = error;
  expect(message).toBe(`${file}:${line}:${column}: ${problem}`);
  expect(problem).not.toMatch(/_midge|package::|naga|Abstract|\[\d+\]/);
  const text = (options.files?.[file] ?? source).split('\n')[line - 1];
  return [line, text.slice(column - 1, column - 1 + length), problem];
}

test.each([
  ['let a = 1.5', '5', 'semicolon is missing'],
  ['let a: f32 = index;', 'let a: f32 = index;', 'needs f32, and is given u32'],
  ['let a = index * 0.5;', 'index * 0.5', 'write `f32(x)`'],
  ['let a = random.x + galaxy.arms;', 'random.x + galaxy.arms', '`+` cannot combine f32 with u32'],
  ['let a = at + vec2f(1.0);', 'at + vec2f(1.0)', 'vec3f with vec2f'],
  ['at.x = index;', 'at.x', 'Write `f32(x)`'],
  ['at = 1.0;', '1.0', 'not that of the variable'],
  ['let a = sin(index);', 'sin', '`sin` does not take u32'],
  ['let a = max(at, 0.0);', 'max', 'must be vec3f'],
  ['let a = vec3f(1.0, 2.0);', 'vec3f(1.0, 2.0)', 'needs 3 numbers, and has 2'],
  ['let a = vec3f(at.x, at.y);', 'vec3f(at.x, at.y)', 'needs 3 numbers, and has 2'],
  ['at * 2.0;', ';', 'Is a `return`'],
  ['let a = helper(at, at);', 'helper(at, at)', '`fn helper(a: f32, b: vec3f) -> f32`'],
  ['let a = time * 2.0;', '2.0', '`toSeconds(time)`'],
  ['if index { at.y = 1.0; }', 'if index { at.y = 1.0; }', 'true or false'],
  ['let a = noise(at);', 'noise', '`import midge::lib::noise::noise;`'],
  ['let a = randon.x;', 'randon', 'Did you mean `random`?'],
  ['let a = galaxy.twists;', 'twists', 'has no `twists`'],
  ['let a = PI;', 'PI', '`const PI = 3.14159265;`'],
  ['vec3 a = vec3(1.0);', 'vec3 a', '`var a: vec3f`'],
  ['for (int i = 0; i < 3; i++) {}', 'int i', '`var i: i32`'],
  ['let a = float(index);', 'float', 'Write `f32`'],
  ['let a = mod(at.x, 2.0);', 'mod', 'x - y * floor(x / y)'],
  ['let a = atan(at.y, at.x);', 'atan', '`atan2(y, x)`'],
  ['let a = at.x > 0.0 ? 1.0 : 2.0;', '?', '`select('],
  ['if (at.x > 0.0) at.x = 0.0;', 'at', 'needs braces'],
  ['random = at;', 'random', '`var` in place of `let`'],
  ['index = 2u;', 'index', 'is a parameter'],
  ['galaxy.twist = 2.0;', 'galaxy.twist', 'uniform cannot be changed'],
  ['at.xy = vec2f(1.0);', 'at.xy', 'several parts at once'],
  ['let a = “1”;', '“', 'no quotes'],
  ['let a = 2.0 – 1.0;', '–', 'Type a plain `-`'],
  ['let\u200ba = 1.0;', '\u200b', 'invisible character'],
  ['let target = 1.0;', 'target', 'reserved word'],
  ['if true {', '{', 'never closed'],
  ['}', '}', 'no `{` to close'],
  ['let a = position(index, time);', 'position', '`position` uses itself'],
  ['var all: array<vec3f, 100000>; at = all[index];', 'array<vec3f, 1000', 'too big for a shader'],
  ['at.x = dpdx(at.x);', 'dpdx', 'Derivatives'],
  [
    'var grid: array<array<f32, 2>, 2>; at.x = grid[index][0];',
    'array<array',
    'WebGL2 has no arrays of arrays',
  ],
])('%s is blamed on %s', async (statement, underlined, words) => {
  expect(await blame(GOOD.replace('STATEMENT', statement))).toEqual([
    12,
    underlined,
    expect.stringContaining(words),
  ]);
});

test.each([
  [/ {2}return at.*/, '', 9, 'position', '`return` with a value is missing'],
  ['fn position', 'fn place', 1, 'i', 'A cloud needs `fn position('],
  ['fn colour', 'fn color', 15, 'color', 'spell it with a u'],
  ['time: Time', 'time: f32', 9, 'position', 'This must be `fn position(index: u32, time: Time)'],
  ['{Time, cycle}', 'cycle', 9, 'Time', '`import midge::lib::time::Time;`'],
  ['lib::time', 'lib::tim', 2, 'tim', 'There is no module `midge::lib::tim`'],
  ['cycle};', 'cycle}', 2, '}', 'semicolon is missing'],
  ['arms: u32,', 'arms: u32;', 4, ';', 'end with commas'],
  ['arms: u32,', 'arms: u32', 4, '2', 'comma is missing'],
  ['arms: u32,', 'arms: bool,', 7, 'var<uniform> galaxy: Galaxy;', 'cannot hold a bool'],
  ['var<uniform> galaxy: Galaxy', 'uniform Galaxy galaxy', 7, 'uniform Galaxy galaxy;', '`var<uniform>'],
  ['fn colour', 'fn helper() {}\nfn colour', 15, 'helper', 'declared twice'],
])('changing %s to %j is blamed on line %i', async (right, wrong, line, underlined, words) => {
  const source = GOOD.replace('STATEMENT', '').replace(right, wrong);
  expect(await blame(source)).toEqual([line, underlined, expect.stringContaining(words)]);
});

test('a byte order mark and CRLF change neither the shader nor the place of a mistake', async () => {
  const asOnWindows = (source) => `\ufeff${source.replaceAll('\n', '\r\n')}`;
  const [good, bad] = ['', 'at.x = index;'].map((statement) => GOOD.replace('STATEMENT', statement));
  expect(await blame(asOnWindows(bad))).toEqual(await blame(bad));
  const [plain, marked] = await Promise.all(
    [good, asOnWindows(good)].map((text) => compileShader(text, 'cloud')),
  );
  expect(marked.shared.id).toBe(plain.shared.id);
});

test("a mistake in a file beside it is in that file, and one in a verb's function is at that function", async () => {
  const source = 'import super::my_tint::tint;\nfn shade(pixel: vec2f) -> vec4f { return tint(); }';
  const options = { files: { 'my-tint.wgsl': '\n\nfn tint() -> vec4f { return 1.0; }' } };
  await expect(compileShader(source, 'pass', options)).rejects.toThrow(
    /^my-tint.wgsl:3:29: This needs vec4f/,
  );
  expect(await blame('\nfn shade(pixel: vec3f) -> vec4f { return vec4f(); }', 'pass')).toEqual([
    2,
    'shade',
    expect.stringContaining('wrong parameters or result'),
  ]);
  expect((await blame('fn other() {}', 'pass'))[2]).toContain('needs `shade`');
});

test('code with any short stretch cut out compiles, or is blamed on a place inside it', () => {
  const whole = GOOD.replace('STATEMENT', '').replace(
    'fn colour',
    'fn shade(pixel: vec2f) -> vec4f { return position(0u, Time()).xyzz; }\nfn colour',
  );
  return fc.assert(
    fc.asyncProperty(fc.nat(whole.length), fc.integer({ min: 1, max: 12 }), async (start, length) => {
      const source = whole.slice(0, start) + whole.slice(start + length);
      const error = await compileShader(source, 'pass').then(
        () => undefined,
        (thrown) => thrown,
      );
      if (!error) return;
      expect(error.problem).not.toMatch(/too much for the compiler|_midge|undefined/);
      expect(error.column).toBeLessThanOrEqual(source.split('\n')[error.line - 1].length + 1);
    }),
    { numRuns: 150 },
  );
});
