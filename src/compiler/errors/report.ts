// Reads naga's reports, which are written for a terminal and in the terms of its own workings.
import type { Span } from '../text.ts';
import { asSentence } from './place.ts';

const SCALARS: Readonly<Record<string, string>> = { Float: 'f32', Uint: 'u32', Sint: 'i32', Bool: 'bool' };
const SIZES: Readonly<Record<string, number>> = { Bi: 2, Tri: 3, Quad: 4 };
const OPERATORS: Readonly<Record<string, string>> = {
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Modulo: '%',
  Equal: '==',
  NotEqual: '!=',
  Less: '<',
  LessEqual: '<=',
  Greater: '>',
  GreaterEqual: '>=',
  And: '&',
  InclusiveOr: '|',
  ExclusiveOr: '^',
  ShiftLeft: '<<',
  ShiftRight: '>>',
};

const CONVERT = 'WGSL converts no numbers by itself: write `f32(x)`, `u32(x)` or `i32(x)`.';
const TIME =
  'A `Time` is not a number. Use `toSeconds(time)` or `cycle(time, octave)`, from `midge::lib::time`.';

export const FORBIDDEN_IN_STAGE = /forbidden at this stage/;

/** What is known of the code round a fault. */
export interface Context {
  /** The text that the report underlines. */
  readonly underlined: string;
  /** The first line of the statement at fault. */
  readonly statement: string;
  /** The first line of the function that it is in. */
  readonly header: string;
  /** The same for any function. */
  headerOf(name: string): string | undefined;
}

type Rule = readonly [RegExp, (found: string[], context: Context) => string];

/** The first that matches applies. */
const RULES: readonly Rule[] = [
  [/has type `?Time\b/, () => TIME],
  [
    /Operation (\w+) can't work with \[\d+\] \(of type (.*)/,
    ([, name, types]) => explainOperation(name, types),
  ],
  [/Operation Negate/, () => 'A u32 cannot be negative. Convert it first, as in `-f32(x)`.'],
  [
    /couldn't be converted to have|Abstract types may only/,
    () => `These values have different types. ${CONVERT}`,
  ],
  [/expected to be `([^`]+)`, but got `([^`]+)`/, ([, wanted, given]) => explainMismatch(wanted, given)],
  [
    /cannot convert (?:elements of )?`([^`]+)` to `([^`]+)`/,
    ([, given, wanted]) => explainMismatch(wanted, given),
  ],
  [
    /assignments to swizzles/,
    (_, { underlined }) =>
      `WGSL cannot assign to several parts at once, as in \`${underlined}\`. Assign each by itself, or the whole vector.`,
  ],
  [/consider declaring `([^`]+)` with `var`/, ([, name], { header }) => explainConstant(name, header)],
  [
    /increment\/decrement/,
    () => 'Only an i32 or a u32 that is declared with `var` can be counted up or down.',
  ],
  [
    /valid destination for a store/,
    () => 'A uniform cannot be changed by the shader. Copy it to a `var` first.',
  ],
  [/match the type stored in/, () => "This value's type is not that of the variable that it is assigned to."],
  [
    /`return` expression None/,
    (_, { header }) =>
      `A \`return\` with a value is missing: every way through \`${header}\` must end with one.`,
  ],
  [/`return` expression/, (_, { header }) => `What is returned here does not fit \`${header}\`.`],
  [/does not return any value/, () => 'This function returns nothing. Give it a result, as in `-> f32`.'],
  [/Call to \[\d+\] is invalid/, (_, context) => explainCall(context)],
  [/too many arguments passed to `atan`/, () => 'In WGSL the `atan` of two numbers is `atan2(y, x)`.'],
  [
    /too (many|few) arguments passed to `(\w+)`/,
    ([, how, name]) => `\`${name}\` is given too ${how} arguments.`,
  ],
  [
    /inconsistent type passed as argument #(\d) to `(\w+)`[\s\S]*allowed type: (\S+)/,
    ([, number, name, type]) =>
      `Argument ${number} of \`${name}\` must be ${plainType(type)}, like the one before it. Write \`${plainType(type)}(x)\`.`,
  ],
  [
    /wrong type passed as argument #(\d) to `(\w+)`[^`]*`([^`]+)`/,
    ([, number, name, type]) =>
      `\`${name}\` does not take ${plainType(type)} as argument ${number}.${/[iu]32/.test(type) ? ` ${CONVERT}` : ''}`,
  ],
  [
    /Composing \d+'s component type/,
    () => `The parts here do not all have the type that is needed. ${CONVERT}`,
  ],
  [
    /expects (\d+) components(?:, found| but) (\d+)/,
    ([, wanted, given]) => `This needs ${wanted} numbers, and has ${given}.`,
  ],
  [/`(vec\d|mat\dx\d)` needs a template/, ([, type]) => `Say what it holds: write \`${type}f\` for floats.`],
  [/invalid field accessor `([^`]+)`/, ([, name]) => `The value before the dot has no \`${name}\`.`],
  [
    /condition \[\d+\] is not a boolean/,
    () => 'A condition must be true or false. Compare, as in `x > 0.0`.',
  ],
  [
    /redefinition of `([^`]+)`/,
    ([, name]) => `\`${name}\` is declared twice. Give one of them another name.`,
  ],
  [
    /declaration of `([^`]+)` is (?:recursive|cyclic)/,
    ([, name]) => `\`${name}\` uses itself, which WGSL forbids.`,
  ],
  [/operand of the `\*` operator/, () => 'There is a `*` too many here. For a power, write `pow(x, y)`.'],
  [/in a const context/, () => 'A `const` must be known before the shader runs. Write `let` here.'],
  [/Divide operation overflowed|[Dd]ivision by zero/, () => 'This divides by zero.'],
  [/not host-shareable|HOST_SHAREABLE/i, () => 'A uniform cannot hold a bool. Use a u32 that is 0 or 1.'],
  [
    /address space `?Handle|needs an? .*address space/i,
    () => 'Outside a function, write `var<uniform>`, `var<private>` or `const`.',
  ],
  [
    FORBIDDEN_IN_STAGE,
    () => 'Derivatives such as `dpdx`, and `discard`, work only in a `fragment` or a `shade`.',
  ],
];

export function explainReport(report: string, context: Context): string {
  if (isArithmeticOnTime(context)) return TIME;
  for (const [pattern, explain] of RULES) {
    const found = pattern.exec(report);
    if (found) return explain(found, context);
  }
  return asSentence(
    summariseReport(report).replace(/^Function '[^']*' is invalid: (?:Expression is invalid: )?/, ''),
  );
}

/** The heading and the notes, without naga's numbers for expressions. */
export function summariseReport(report: string): string {
  const notes = Array.from(report.matchAll(/^(?:error: | *= (?:note: )?)(.*)/gm), ([, note]) => note);
  return (notes.join(': ') || report.trim()).replace(/ (Some\()?\[\d+\]\)?/g, '');
}

/** All that a report points to in the code, in order: the place in its heading, and what it underlines. */
export function findUnderlines(report: string, code: string): Span[] {
  const lines = code.split('\n');
  const lineStart = (line: number): number => lines.slice(0, line - 1).join('\n').length + Number(line > 1);
  const [, line, column] = /wgsl:(\d+):(\d+)/.exec(report)?.map(Number) ?? [];
  const spans = line ? [{ start: lineStart(line) + column - 1, end: lineStart(line) + column }] : [];
  for (const [, quoted, number, marks] of report.matchAll(/^( *(\d+) │.*)\n([ │]*\^.*)/gm)) {
    const margin = quoted.trimEnd().length - lines[Number(number) - 1].trimEnd().length;
    for (const { 0: carets, index } of marks.matchAll(/\^+/g)) {
      const start = lineStart(Number(number)) + index - margin;
      spans.push({ start, end: start + carets.length });
    }
  }
  return spans.sort((a, b) => a.start - b.start);
}

function isArithmeticOnTime({ header, statement }: Context): boolean {
  const name = /\b(\w+): Time\b/.exec(header)?.[1];
  return (
    name !== undefined && new RegExp(`[-+*/%] ${name}\\b(?!\\.)|(?<![\\w.])${name} [-+*/%<>]`).test(statement)
  );
}

function explainOperation(name: string, types: string): string {
  const [left, right = left] = types.split(' (of type ').map(readType);
  const problem = `\`${OPERATORS[name] ?? name}\` cannot combine ${left} with ${right}.`;
  if (name === 'ExclusiveOr') return `${problem} For a power, write \`pow(x, y)\`.`;
  const [leftKind, rightKind] = [left, right].map((type) => type.replace(/vec\d|32/, ''));
  return leftKind === rightKind ? problem : `${problem} ${CONVERT}`;
}

/** From the way that Rust prints one. */
function readType(printed: string): string {
  const scalar = SCALARS[/kind: (\w+)/.exec(printed)?.[1] ?? ''] ?? 'f32';
  if (printed.startsWith('Scalar')) return scalar;
  if (printed.startsWith('Vector'))
    return plainType(`vec${SIZES[/size: (\w+)/.exec(printed)?.[1] ?? '']}<${scalar}>`);
  return `a ${/^\w*/.exec(printed)?.[0].toLowerCase()}`;
}

function plainType(type: string): string {
  return type
    .replace('{AbstractFloat}', 'f32')
    .replace('{AbstractInt}', 'i32')
    .replace(/<([fiu])32>$/, '$1');
}

function explainMismatch(wantedType: string, givenType: string): string {
  const [wanted, given] = [wantedType, givenType].map(plainType);
  const problem = `This needs ${wanted}, and is given ${given}.`;
  return /^[fiu]32$/.test(given) && /^[fiuv]\w+$/.test(wanted)
    ? `${problem} Write \`${wanted}(x)\`.`
    : problem;
}

function explainConstant(name: string, header: string): string {
  return new RegExp(`[( ]${name}:`).test(header)
    ? `\`${name}\` is a parameter, and cannot be changed. Copy it to a \`var\` first.`
    : `\`${name}\` cannot be changed. Declare it with \`var\` in place of \`let\`.`;
}

function explainCall({ underlined, headerOf }: Context): string {
  const header = headerOf(underlined.split('(', 1)[0]);
  return `The arguments of this call do not fit ${header ? `\`${header}\`` : 'the function'}.`;
}
