import type { Program } from '../../scenes/code/program.ts';
import { readUniforms, settingValue } from '../../scenes/code/uniforms.ts';

/** The library's only loop is in `noise`. */
const LOOP = /\b(?:for|while|loop|noise)\b/;
/** What decides when a loop ends, and floats that are made into integers. */
const COUNTING = /\b(?:for|while|break\s+if)\b.*|\b[iu]32\([^)\n]*/g;

/** The values of the uniforms that may say how often a loop runs: the integers, and the floats that are counted with. */
export function findLoopCounts({ source, settings }: Program, uniforms: string): number[] {
  const code = source.replace(/\/\/.*/g, '');
  if (!LOOP.test(code)) return [];
  const names = new Set(String(code.match(COUNTING)).match(/(?<=\.)\p{XID_Continue}+/gu));
  const chosen = readUniforms(uniforms);
  return settings
    .filter(({ field, isInteger }) => isInteger || names.has(field))
    .flatMap((setting) => settingValue(setting, chosen));
}
