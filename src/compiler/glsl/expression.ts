import {
  assignments,
  elementExpressions,
  isPlain,
  type Leaf,
  type Part,
  selectElement,
  selectField,
  wholeExpression,
} from './parts.ts';
import type { Scope, Signature } from './scope.ts';

/** The code for a plain value, or the parts of a struct or an array. */
export type Operand = string | readonly Part[];

const TOKEN = /[a-z_]\w*|\d[\w.]*|\.\w+|[()[\],]|[^\w.()[\],]+/gi;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

/**
 * Rewrites the expressions of one statement. Any work that they need first goes to the scope, ahead of it. That is
 * safe because naga gives each load, and each call with an effect, a statement of its own.
 */
export class ExpressionRewriter {
  /** Statements that must follow this one. */
  readonly afterwards: string[] = [];
  /** The variables that the last call left a struct or an array in. Nothing else refers to them. */
  result?: Operand;
  private tokens: string[] = [];
  private position = 0;

  constructor(private readonly scope: Scope) {}

  rewrite(code: string): Operand {
    this.tokens = code.match(TOKEN) ?? [];
    this.position = 0;
    return this.expression();
  }

  private peek(ahead = 0): string {
    return this.tokens[this.position + ahead] ?? ')';
  }

  private next(): string {
    return this.tokens[this.position++];
  }

  /** Up to a comma or a closing bracket. No operator takes a struct or an array, so such a value stands alone. */
  private expression(): Operand {
    let code = '';
    while (![',', ')', ']'].includes(this.peek())) {
      const value = this.selections(this.term());
      if (typeof value !== 'string') return value;
      code += value;
    }
    return code.trim();
  }

  private term(): Operand {
    const { stage, variables } = this.scope;
    const token = this.peek();
    if (token === '(' || token === '[') return token + this.list().map(plain).join(', ') + CLOSERS[token];
    this.next();
    const variable = variables.get(token);
    if (variable) return variable;
    if (this.peek() === '[' && this.peek(2) === ']' && this.peek(3) === '(') {
      const [length] = this.list();
      return this.array(stage.leaves(token, plain(length)));
    }
    if (this.peek() !== '(') return token;
    const [struct, signature] = [stage.structs.get(token), stage.functions.get(token)];
    if (struct) return this.struct(struct);
    return signature ? this.call(token, signature) : token;
  }

  /** The values between two brackets. */
  private list(): Operand[] {
    const values: Operand[] = [];
    do {
      this.next();
      values.push(this.expression());
    } while (this.peek() === ',');
    this.next();
    return values.filter((value) => value !== '');
  }

  /** Follows fields and indices until the value is plain. */
  private selections(whole: Operand): Operand {
    if (typeof whole === 'string') return whole;
    let parts = whole;
    while (!isPlain(parts)) {
      if (this.peek().startsWith('.')) parts = selectField(parts, this.next().slice(1));
      else if (this.peek() === '[') {
        const index = plain(this.list()[0]);
        parts = parts.map((part) => selectElement('elements' in part ? this.scope.store(part) : part, index));
      } else return parts;
    }
    return wholeExpression(parts[0]) as string;
  }

  private struct(leaves: readonly Leaf[]): Part[] {
    const fields = this.list().flatMap(toParts);
    return leaves.map((leaf, i) => ({ ...fields[i], ...leaf }));
  }

  private array(leaves: readonly Leaf[]): Part[] {
    const items = this.list().map(toParts);
    return leaves.map((leaf, i) => ({
      ...leaf,
      elements: items.flatMap((item) => elementExpressions(item[i])),
    }));
  }

  private call(name: string, { writes, result, isSplit }: Signature): Operand {
    const { scope } = this;
    const values = this.list().flatMap((value, i) =>
      toParts(value).map((part) => this.pass(part, writes[i])),
    );
    if (isPlain(result)) return `${name}(${values.join(', ')})`;
    if (isSplit) return result.map((leaf, i) => ({ ...leaf, elements: [`${name}${i}(${values})`] }));
    const outputs = scope.temporary(name, result);
    for (const output of outputs) scope.declare(output);
    scope.statements.push(`${name}(${[...values, ...outputs.map(({ variable }) => variable)].join(', ')});`);
    this.result = outputs;
    return outputs;
  }

  private pass(part: Part, isWritten: boolean): string {
    const whole = wholeExpression(part);
    if (whole) return whole;
    const copy = this.scope.store(part);
    if (isWritten) this.afterwards.push(...assignments(part, copy));
    return copy.variable;
  }
}

export function toParts(value: Operand): readonly Part[] {
  return typeof value === 'string' ? [{ path: [], type: '', lengths: [], elements: [value] }] : value;
}

export function plain(value: Operand): string {
  if (typeof value !== 'string') throw new Error('A struct or an array stands where GLSL takes neither.');
  return value;
}
