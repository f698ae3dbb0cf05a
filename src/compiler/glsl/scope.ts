import {
  assignments,
  declaration,
  isPlain,
  type Leaf,
  type Part,
  type Stored,
  wholeExpression,
} from './parts.ts';

export interface Signature {
  /** Whether each parameter is `inout`. */
  readonly writes: readonly boolean[];
  readonly result: readonly Leaf[];
  /** Whether there is a function for each field of the result, in place of `out` parameters. */
  readonly isSplit: boolean;
}

/** What is known throughout one stage's code. */
export class Stage {
  readonly structs = new Map<string, Leaf[]>();
  readonly functions = new Map<string, Signature>();
  readonly globals = new Map<string, Stored[]>();
  readonly names: Set<string>;

  constructor(glsl: string) {
    this.names = new Set(glsl.match(/\w+/g));
  }

  /** Those of a type, or with `length` of an array of it. */
  leaves(type: string, length?: string): Leaf[] {
    const leaves = this.structs.get(type) ?? [{ path: [], type, lengths: [] }];
    return length ? leaves.map((leaf) => ({ ...leaf, lengths: [Number(length), ...leaf.lengths] })) : leaves;
  }
}

/** The struct and array variables that one function sees, and the statements that it has so far. */
export class Scope {
  readonly statements: string[] = [];
  readonly variables: Map<string, Stored[]>;
  /** The names that were made up here. */
  readonly names = new Set<string>();

  constructor(readonly stage: Stage) {
    this.variables = new Map(stage.globals);
  }

  /** Names a variable for each part of the one called `name`, which then stands for them. */
  define(name: string, leaves: readonly Leaf[]): Stored[] {
    const parts = leaves.map((leaf) => ({
      ...leaf,
      variable: leaf.path.length > 0 ? this.unusedName([name, ...leaf.path].join('_')) : name,
    }));
    if (isPlain(leaves)) this.variables.delete(name);
    else this.variables.set(name, parts);
    return parts;
  }

  /** Variables that the original code does not have. */
  temporary(name: string, leaves: readonly Leaf[]): Stored[] {
    return leaves.map(({ path, type, lengths }) => ({
      path,
      type,
      lengths,
      variable: this.unusedName([name, ...path].join('_')),
    }));
  }

  declare(part: Stored, value?: Part): void {
    const whole = value && wholeExpression(value);
    this.statements.push(`${declaration(part, part.variable)}${whole ? ` = ${whole}` : ''};`);
    if (value && !whole) this.statements.push(...assignments(part, value));
  }

  /** Copies a part to a variable of its own. */
  store(part: Part): Stored {
    const [copy] = this.temporary('list', [part]);
    this.declare(copy, part);
    return copy;
  }

  private unusedName(wanted: string): string {
    let name = legalName(wanted);
    for (let n = 2; this.stage.names.has(name) || this.names.has(name); n++)
      name = legalName(`${wanted}_${n}`);
    this.names.add(name);
    return name;
  }
}

/** WebGL reserves some prefixes, and all names with two underscores in a row. */
function legalName(name: string): string {
  return name.replace(/^_?(?:web)?gl_/i, 'v$&').replace(/_+/g, '_');
}
