import { checkPath, type Path } from '../curves/path.ts';

/** For each parameter named, the values that it may have; or any test of the values. */
export type Condition = Readonly<Record<string, readonly Value[]>> | ((values: Values) => boolean);

export interface NumberRange {
  readonly min: number;
  readonly max: number;
}

interface Described<T> {
  readonly default: T;
  /** The row's title in the panel, in place of the parameter's name. */
  readonly label?: string;
  /** The panel's folder for the row. Rows without a group come first. */
  readonly group?: string;
  /** One line that explains it in the panel. */
  readonly hint?: string;
  /** The values of other parameters with which this one matters. The panel hides it otherwise. */
  readonly when?: Condition;
}

export interface NumberParam extends Described<number>, NumberRange {
  readonly kind: 'number';
  readonly unit?: string;
  readonly integer?: boolean;
  readonly slider?: 'linear' | 'log' | 'none';
  /** What the slider covers, if that is less than what can be typed. */
  readonly sliderRange?: NumberRange;
}

/** A number that may be left unset. It is then its default, which is `null` or a word. */
export interface OptionalParam<Unset extends string | null = string | null>
  extends Omit<NumberParam, 'kind' | 'default'> {
  readonly kind: 'optional';
  readonly default: number | Unset;
  /** The words on the panel's button that unsets it. */
  readonly unsetLabel?: string;
}

export interface ChoiceParam<T extends string = string> extends Described<T> {
  readonly kind: 'choice';
  readonly options: readonly T[];
}

export interface ToggleParam extends Described<boolean> {
  readonly kind: 'toggle';
}

export interface PathParam extends Described<Path | null> {
  readonly kind: 'path';
}

export interface TextParam extends Described<string> {
  readonly kind: 'text';
}

/** An object that the scene checks for itself. It is known by its identity, and no link or panel holds it. */
export interface ObjectParam<T extends object = object> extends Described<T | null> {
  readonly kind: 'object';
}

export type Param =
  NumberParam | OptionalParam | ChoiceParam | ToggleParam | PathParam | TextParam | ObjectParam;
export type Value = Param['default'];
export type Schema = Readonly<Record<string, Param>>;
export type Values<S extends Schema = Schema> = { readonly [Name in keyof S]: S[Name]['default'] };

export function number(spec: Omit<NumberParam, 'kind'>): NumberParam {
  return { kind: 'number', ...spec };
}

export function integer(spec: Omit<NumberParam, 'kind' | 'integer'>): NumberParam {
  return { kind: 'number', integer: true, ...spec };
}

export function optional<const Unset extends string | null = null>(
  spec: Omit<OptionalParam, 'kind' | 'default'> & { readonly default?: Unset },
): OptionalParam<Unset> {
  return { default: null as Unset, ...spec, kind: 'optional' };
}

export function choice<const T extends string>(
  options: readonly T[],
  spec: Described<NoInfer<T>>,
): ChoiceParam<T> {
  return { kind: 'choice', options, ...spec };
}

export function toggle(spec: Described<boolean>): ToggleParam {
  return { kind: 'toggle', ...spec };
}

export function path(spec: Omit<PathParam, 'kind' | 'default'> = {}): PathParam {
  return { kind: 'path', default: null, ...spec };
}

export function text(spec: Described<string>): TextParam {
  return { kind: 'text', ...spec };
}

export function object<T extends object>(): ObjectParam<T> {
  return { kind: 'object', default: null };
}

export function meets(values: Values, condition: Condition = {}): boolean {
  if (typeof condition === 'function') return condition(values);
  return Object.entries(condition).every(([name, allowed]) => allowed.includes(values[name]));
}

export function defaultValues<S extends Schema>(schema: S): Values<S> {
  return Object.fromEntries(
    Object.entries(schema).map(([name, param]) => [name, param.default]),
  ) as Values<S>;
}

export function clamp(value: number, { min, max }: NumberRange): number {
  return Math.min(Math.max(value, min), max);
}

/** As in 1.25M. */
export function compact(value: number): string {
  return value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 4 });
}

/** Returns the value, or throws an error that names the parameter and what it allows. */
export function checkValue<P extends Param>(name: string, param: P, value: unknown): P['default'] {
  if (param.kind === 'path') return value === null ? null : checkPath(value);
  if (accepts(param, value)) return value as P['default'];
  throw new RangeError(`${name} must be ${allowed(param)}, not ${quote(value)}.`);
}

export function checkNames(noun: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new RangeError(`There is no ${noun} ${quote(unknown)}. There are: ${known.join(', ')}.`);
}

/** Returns the numbers of a vector or a matrix as an array. */
export function checkNumbers(name: string, value: unknown, length: number): number[] {
  const list = value as ArrayLike<number> | undefined;
  const numbers = list?.length === length ? Array.from(list) : [];
  if (numbers.length === length && numbers.every(Number.isFinite)) return numbers;
  throw new TypeError(`${name} must be ${length} finite numbers.`);
}

export function paramNamed(schema: Schema, name: string): Param {
  checkNames('parameter', [name], Object.keys(schema));
  return schema[name];
}

export function quote(value: unknown): string {
  if (typeof value !== 'string') return typeof value === 'object' && value ? 'an object' : String(value);
  return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
}

export function accepts(param: Exclude<Param, PathParam>, value: unknown): boolean {
  if (param.kind === 'choice') return param.options.includes(value as string);
  if (param.kind === 'toggle') return typeof value === 'boolean';
  if (param.kind === 'text') return typeof value === 'string';
  if (param.kind === 'object') return typeof value === 'object';
  if (param.kind === 'optional' && value === param.default) return true;
  if (typeof value !== 'number' || (param.integer && !Number.isInteger(value))) return false;
  return value >= param.min && value <= param.max;
}

function allowed(param: Exclude<Param, PathParam>): string {
  if (param.kind === 'choice') return `one of ${param.options.join(', ')}`;
  if (param.kind === 'toggle') return 'true or false';
  if (param.kind === 'text') return 'text';
  if (param.kind === 'object') return 'an object, or null';
  const word = typeof param.default === 'string' ? `, or ${param.default}` : '';
  return `a ${param.integer ? 'whole ' : ''}number from ${formatNumber(param.min)} to ${formatNumber(param.max)}${word}`;
}
