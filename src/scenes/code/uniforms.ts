// The parameter `uniforms`, which holds the settings that the user has changed, as in `arms:3,wind:0 1 0,tint:#ff8800`.
import { clamp, type Uniforms } from '../../index.ts';
import { hexToLinear, linearToHex } from './hex-colour.ts';
import type { Setting } from './settings.ts';

const MAX_LENGTH = 10_000;

/** Throws for text of any other form. A name that the code lacks is no fault, since the next edit may bring it back. */
export function readUniforms(text: string): Map<string, string> {
  if (text.length > MAX_LENGTH) throw new RangeError('uniforms must be at most 10,000 characters.');
  const entries = text
    .split(',')
    .filter((entry) => entry.trim())
    .map((entry): [string, string] => {
      const [name, value = '', ...more] = entry.split(':').map((part) => part.trim());
      if (name && more.length === 0 && (hexToLinear(value) || readNumbers(value))) return [name, value];
      throw new RangeError(
        `uniforms must be like "arms:3,wind:0 1 0,tint:#ff8800", not "${entry.slice(0, 40)}".`,
      );
    });
  return new Map(entries);
}

/** The user's value, or the default if that does not suit the field as it is now. */
export function settingValue(setting: Setting, chosen: ReadonlyMap<string, string>): readonly number[] {
  const { kind, default: standard } = setting;
  const text = chosen.get(setting.name) ?? '';
  const colour = kind === 'colour' && hexToLinear(text);
  if (colour) return [...colour, 1].slice(0, standard.length);
  const numbers = readNumbers(text);
  if (numbers?.length !== standard.length) return standard;
  return numbers.map((number) => clamp(setting.isInteger ? Math.round(number) : number, setting));
}

/** What a picture gives the shader. */
export function uniformValues(settings: readonly Setting[], text: string): Uniforms {
  const chosen = readUniforms(text);
  const uniforms: Record<string, Record<string, number | readonly number[]>> = {};
  for (const setting of settings) {
    const value = settingValue(setting, chosen);
    const known = Object.hasOwn(uniforms, setting.uniform) ? uniforms[setting.uniform] : {};
    uniforms[setting.uniform] = { ...known, [setting.field]: value.length === 1 ? value[0] : value };
  }
  return uniforms;
}

/** The text with one setting changed. One that is back at its default is left out, and follows its comment again. */
export function withSetting(text: string, setting: Setting, value: readonly number[]): string {
  const write = (numbers: readonly number[]): string =>
    setting.kind === 'colour' ? linearToHex(numbers) : numbers.join(' ');
  const chosen = readUniforms(text);
  if (write(value) === write(setting.default)) chosen.delete(setting.name);
  else chosen.set(setting.name, write(value));
  return Array.from(chosen, (entry) => entry.join(':')).join();
}

function readNumbers(text: string): number[] | undefined {
  const numbers = text.split(/\s+/).map(Number);
  return text && numbers.every(Number.isFinite) ? numbers : undefined;
}
