import { readdirSync, readFileSync } from 'node:fs';
import { compileFile } from '../../src/compiler/compile.ts';

/** The text of every built-in WGSL file. */
export const library = Object.fromEntries(
  readdirSync('wgsl', { recursive: true })
    .filter((name) => name.endsWith('.wgsl'))
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(`wgsl/${name}`, 'utf8')]),
);

export const compile = async (source, verb = 'pass') =>
  compileFile({ sources: { ...library, 'mine.wgsl': source }, file: 'mine.wgsl' }, verb).only;
