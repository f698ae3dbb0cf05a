// Makes a setting of each field of a shader's uniforms, from its type and the comment on its line.
import { clamp, type NumberRange, type Shader } from '../../index.ts';
import { hexToLinear } from './hex-colour.ts';

export interface Setting extends NumberRange {
  /** Its name in the parameter `uniforms`: the field's, or `uniform.field` if two uniforms have that field. */
  readonly name: string;
  readonly uniform: string;
  readonly field: string;
  /** A matrix or an array is `fixed`: it has no row, and keeps its default. */
  readonly kind: 'number' | 'colour' | 'fixed';
  readonly isInteger: boolean;
  /** One number for each component. A colour's are linear. */
  readonly default: readonly number[];
  /** What a slider covers. Where the comment gives no range, more can be typed. */
  readonly sliderRange: NumberRange;
  readonly hint: string;
}

type Field = Extract<Shader['bindings'][number], { kind: 'uniform' }>['fields'][number];
type Details = Omit<Setting, 'name' | 'uniform' | 'field'>;

/** As in `// 2 (1 to 12) Spiral arms`. Any part can be left out. */
interface Comment {
  readonly numbers: readonly number[];
  readonly colour?: readonly number[];
  readonly range?: NumberRange;
  readonly hint: string;
}

const TYPE_LIMITS = {
  f: { min: -1e9, max: 1e9 },
  i: { min: -(2 ** 31), max: 2 ** 31 - 1 },
  u: { min: 0, max: 2 ** 32 - 1 },
};

/** For a field with no default of its own. A zero would often hide everything, or be divided by. */
const USUAL_NUMBER = { f: 1, i: 3, u: 3 };
const USUAL_COLOUR = '#ffb066';
const COLOUR_NAME = /colou?r|tint/i;
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function findSettings(source: string, bindings: Shader['bindings']): Setting[] {
  const fields = bindings.flatMap((binding) => {
    if (binding.kind !== 'uniform' || !binding.file) return [];
    const lines = findStructLines(source, binding.name);
    return binding.fields.map((field) => ({
      uniform: binding.name,
      field,
      line: findLine(lines, field.name),
    }));
  });
  return fields.map(({ uniform, field, line }) => ({
    name: fields.some((other) => other.field.name === field.name && other.uniform !== uniform)
      ? `${uniform}.${field.name}`
      : field.name,
    uniform,
    field: field.name,
    ...describeField(field, line),
  }));
}

/** The lines of the struct that is a uniform's type. */
function findStructLines(source: string, uniform: string): string[] {
  const code = source.replace(/\/\/.*/g, (comment) => ' '.repeat(comment.length));
  const type = new RegExp(`>\\s*${uniform}\\s*:\\s*(\\p{XID_Continue}+)`, 'u').exec(code)?.[1];
  const start = code.search(new RegExp(`\\bstruct\\s+${type}\\s*\\{`));
  if (start < 0) return [];
  const end = `${code}\n`.indexOf('\n', code.indexOf('}', start));
  return source.slice(start, end).split('\n');
}

/** From the field's name to the end of its line. A comment belongs to the last field before it. */
function findLine(lines: readonly string[], name: string): string {
  const declaration = new RegExp(`(?:^|[\\s{,)])${name}\\s*:`);
  for (const line of lines) {
    const [code] = line.split('//', 1);
    const start = code.search(declaration);
    if (start < 0) continue;
    const isLastField = code.slice(start).split(':').length === 2;
    return (isLastField ? line : code).slice(start);
  }
  return '';
}

function describeField({ name, scalar, length }: Field, line: string): Details {
  const [code, ...comment] = line.split('//');
  const { numbers, colour, range, hint } = readComment(comment.join('//'));
  const limits = TYPE_LIMITS[scalar];
  const common = { ...limits, sliderRange: limits, isInteger: scalar !== 'f', hint };
  const filled = (value: number): number[] => Array.from({ length }, () => value);

  if (length > 4) return { ...common, kind: 'fixed', default: code.includes('mat4') ? IDENTITY : filled(1) };
  if (
    scalar === 'f' &&
    length > 2 &&
    (colour || (COLOUR_NAME.test(name) && numbers.length === 0 && !range))
  ) {
    const opaque = [...(colour ?? (hexToLinear(USUAL_COLOUR) as number[])), 1].slice(0, length);
    return { ...common, kind: 'colour', default: opaque };
  }

  const fit = (value: number): number => clamp(scalar === 'f' ? value : Math.round(value), limits);
  const given = range && { min: fit(range.min), max: fit(range.max) };
  const usual =
    given && !isInside(USUAL_NUMBER[scalar], given) ? (given.min + given.max) / 2 : USUAL_NUMBER[scalar];
  const wanted = numbers.length === length ? numbers : filled(numbers.length === 1 ? numbers[0] : usual);
  const values = wanted.map((value) => clamp(fit(value), given ?? limits));
  return {
    ...common,
    ...given,
    kind: 'number',
    default: values,
    sliderRange: given ?? rangeAround(values, scalar),
  };
}

function isInside(value: number, { min, max }: NumberRange): boolean {
  return value > min && value < max;
}

function rangeAround(values: readonly number[], scalar: Field['scalar']): NumberRange {
  const reach = (scalar === 'f' ? 2 : 4) * (Math.max(...values.map(Math.abs)) || 1);
  const isPositive = scalar === 'u' || (values.length === 1 && values[0] > 0);
  return { min: isPositive ? 0 : -reach, max: reach };
}

function readComment(text: string): Comment {
  const [rangeText = '', from, to] = /\(([^\s()]+)\sto\s([^\s()]+)\)/.exec(text) ?? [];
  const [min, max] = [Number(from), Number(to)];
  const range = min < max ? { min, max } : undefined;
  const words = (range ? text.replace(rangeText, ' ') : text).trim().split(/\s+/);

  const colour = hexToLinear(words[0]);
  const numbers: number[] = [];
  for (const word of words) {
    const number = Number(word.replace(/,$/, '') || Number.NaN);
    if (!Number.isFinite(number)) break;
    numbers.push(number);
  }
  return { numbers, colour, range, hint: words.slice(colour ? 1 : numbers.length).join(' ') };
}
