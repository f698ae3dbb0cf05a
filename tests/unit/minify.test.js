import { expect, test } from 'vitest';
import { minifyGlsl } from '../../src/vite/minify.ts';

const bodyOf = (...lines) =>
  /\{(.*)\}/.exec(
    minifyGlsl(['float Qf(vec2 at) {', ...lines.map((line) => `    ${line}`), '}'].join('\n')).join(''),
  )[1];

test.each([
  ['used once goes back', ['float _e1 = Qg(at);', 'return (_e1 * 2.0);'], 'return(Qg(a)*2.0);'],
  ['used twice stays', ['vec2 _e1 = Qg(at);', 'return (_e1.x * _e1.y);'], 'vec2 b=Qg(a);return(b.x*b.y);'],
  [
    'that is a sum keeps its brackets',
    ['float _e1 = Qg(at) + Qh(at);', 'return _e1 * 2.0;'],
    'return(Qg(a)+Qh(a))*2.0;',
  ],
  [
    'read before a store stays',
    ['float _e1 = at.x;', 'at.x = 1.0;', 'return _e1;'],
    'float b=a.x;a.x=1.0;return b;',
  ],
])('a temporary %s', (_, lines, expected) => {
  expect(bodyOf(...lines)).toBe(expected);
});
