// A struct or an array, taken apart into plain values and arrays of them.

/** One innermost field of a type. In an array of structs, each field becomes an array of its own. */
export interface Leaf {
  /** The names of the fields that lead to it. */
  readonly path: readonly string[];
  /** A scalar, vector or matrix type. */
  readonly type: string;
  /** Those of the arrays round it, outermost first. GLSL ES 3.00 has no arrays of arrays, so they share one. */
  readonly lengths: readonly number[];
}

/** A field that a variable holds. With `start`, it is the stretch of that array from there on. */
export interface Stored extends Leaf {
  readonly variable: string;
  readonly start?: string;
}

/** A field that is only expressions, one for each element. */
interface Listed extends Leaf {
  readonly elements: readonly string[];
}

export type Part = Stored | Listed;

/** Whether these leaves are of a type that is neither a struct nor an array. */
export function isPlain([{ path, lengths }]: readonly Leaf[]): boolean {
  return path.length === 0 && lengths.length === 0;
}

function elementCount(lengths: readonly number[]): number {
  return lengths.reduce((product, length) => product * length, 1);
}

export function declaration({ type, lengths }: Leaf, name: string): string {
  return lengths.length > 0 ? `${type} ${name}[${elementCount(lengths)}]` : `${type} ${name}`;
}

/** The one expression for all of a part. An array has one only if it is a whole variable. */
export function wholeExpression(part: Part): string | undefined {
  if ('elements' in part) return part.lengths.length === 0 ? part.elements[0] : undefined;
  return part.start === undefined ? part.variable : undefined;
}

export function elementExpressions(part: Part): readonly string[] {
  if ('elements' in part) return part.elements;
  const { variable, start, lengths } = part;
  if (lengths.length === 0) return [variable];
  return Array.from({ length: elementCount(lengths) }, (_, i) => `${variable}[${after(start, `${i}`)}]`);
}

export function assignments(target: Part, source: Part): string[] {
  const [to, from] = [wholeExpression(target), wholeExpression(source)];
  if (to && from) return [`${to} = ${from};`];
  const values = elementExpressions(source);
  return elementExpressions(target).map((element, i) => `${element} = ${values[i]};`);
}

export function selectField(parts: readonly Part[], field: string): Part[] {
  return parts.filter(({ path }) => path[0] === field).map((part) => ({ ...part, path: part.path.slice(1) }));
}

export function selectElement({ path, type, lengths: outer, variable, start }: Stored, index: string): Part {
  const lengths = outer.slice(1);
  if (lengths.length > 0) {
    return { path, type, lengths, variable, start: after(start, `int(${index}) * ${elementCount(lengths)}`) };
  }
  const position = start === undefined ? index : after(start, `int(${index})`);
  return { path, type, lengths, elements: [`${variable}[${position}]`] };
}

function after(start: string | undefined, offset: string): string {
  return start === undefined ? offset : `${start} + ${offset}`;
}
