// What a command is made of, and the help and the checks that follow from that.
import { parseArgs } from 'node:util';
import { checkNames, type NumberParam, quote } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';

export interface Option {
  /** What the help calls its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
}

export interface Arguments {
  readonly operands: readonly string[];
  has(option: string): boolean;
  text(option: string): string | undefined;
  /** For an option that can be given several times. */
  texts(option: string): string[];
  number(option: string, param: NumberParam): number | undefined;
}

export interface Command {
  readonly summary: string;
  readonly operands: readonly string[];
  readonly options: Readonly<Record<string, Option>>;
  /** The end of its help. */
  readonly notes: string;
  /** Checks all that can be checked without a GPU, and resolves to the work. */
  plan(given: Arguments): Promise<(signal: AbortSignal) => Promise<void>>;
}

export function describeCommand(name: string, command: Command): string {
  const options: Command['options'] = { ...command.options, help: { help: 'show this help' } };
  const rows = Object.entries(options).map(
    ([option, { value = '', help }]) => `  ${`--${option} ${value}`.padEnd(21)}${help}`,
  );
  return [usage(name, command), command.summary, `Options:\n${rows.join('\n')}`, command.notes].join('\n\n');
}

export function readArguments(name: string, command: Command, words: readonly string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([option, { value }]) => [
      option,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  // Strict parsing would refuse "--time -1" for its dash, and not for its range.
  const { values, positionals, tokens } = parseArgs({
    args: [...words],
    options,
    strict: false,
    tokens: true,
  });
  const known = Object.keys(options).map((option) => `--${option}`);
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    checkNames('option', [token.rawName], known);
    const wanted = command.options[token.name].value;
    const hasValue = token.value !== undefined && (token.inlineValue || !token.value.startsWith('--'));
    if (wanted && !hasValue) throw new Error(`${token.rawName} needs a value: ${token.rawName} ${wanted}.`);
    if (!wanted && hasValue) throw new Error(`${token.rawName} takes no value.`);
  }
  const { length } = command.operands;
  if (positionals.length !== length) {
    const fault =
      positionals.length < length
        ? `${command.operands[positionals.length]} is missing.`
        : `${quote(positionals[length])} is one argument too many.`;
    throw new Error(`${fault}\n${usage(name, command)}`);
  }

  const text = (option: string): string | undefined => values[option] as string | undefined;
  return {
    operands: positionals,
    has: (option) => option in values,
    text,
    texts: (option) =>
      tokens.flatMap((token) =>
        token.kind === 'option' && token.name === option ? [token.value ?? ''] : [],
      ),
    number(option, param) {
      const typed = text(option);
      return typed === undefined ? undefined : parseValue(`--${option}`, param, typed);
    },
  };
}

function usage(name: string, { operands }: Command): string {
  return ['Usage: midge', name, ...operands, '[options]'].join(' ');
}
