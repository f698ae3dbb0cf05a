import { usedDefinitions } from './definitions.ts';
import { ExpressionRewriter, toParts } from './expression.ts';
import { flattenFunction, isFunction } from './function.ts';
import { assignments, declaration, isPlain, type Leaf, wholeExpression } from './parts.ts';
import { Scope, Stage } from './scope.ts';

const STRUCT = /^struct (\w+) \{/;
const FIELD = /^ +(\w+) (\w+)(?:\[(\d+)\])?;$/gm;
const UNIFORM_BLOCK = /^(.*uniform \w+) \{ (\w+) (\w+); \};$/;
const GLOBAL = /^(const )?(\w+) (\w+)(?:\[(\d+)\])? = (.*);$/;

/**
 * Rewrites naga's GLSL to have no structs and no array constructors. Adreno GPUs keep a struct's fields at 16 bits
 * in a fragment shader, even with `highp`. Mali GPUs find no precision for an array constructor, and refuse it.
 */
export function flattenGlsl(glsl: string): string {
  const stage = new Stage(glsl);
  /** What `main` must do first, since only a constructor could fill a global array where it is declared. */
  const setUp: string[] = [];
  const lines = usedDefinitions(glsl).flatMap((code) => {
    const struct = STRUCT.exec(code);
    if (struct) {
      stage.structs.set(struct[1], fieldLeaves(code, stage));
      return [];
    }
    if (isFunction(code)) return flattenFunction(code, stage, code.startsWith('void main(') ? setUp : []);
    if (UNIFORM_BLOCK.test(code)) return flattenBlock(code, stage);
    return GLOBAL.test(code) ? flattenGlobal(code, stage, setUp) : code;
  });
  return `${lines.join('\n\n')}\n`;
}

function fieldLeaves(struct: string, stage: Stage): Leaf[] {
  return [...struct.matchAll(FIELD)].flatMap(([, type, name, length]) =>
    stage.leaves(type, length).map((leaf) => ({ ...leaf, path: [name, ...leaf.path] })),
  );
}

/** A block lays its members out as it did the fields of its one struct, in which there are no others. */
function flattenBlock(code: string, stage: Stage): string {
  const [, block, type, name] = UNIFORM_BLOCK.exec(code) as string[];
  const leaves = stage.leaves(type);
  stage.globals.set(
    name,
    leaves.map((leaf) => ({ ...leaf, variable: `${name}.${leaf.path[0]}` })),
  );
  return `${block} { ${leaves.map((leaf) => `${declaration(leaf, leaf.path[0])};`).join(' ')} } ${name};`;
}

function flattenGlobal(code: string, stage: Stage, setUp: string[]): string[] {
  const [, qualifier = '', type, name, length, initialiser] = GLOBAL.exec(code) as string[];
  const scope = new Scope(stage);
  const values = toParts(new ExpressionRewriter(scope).rewrite(initialiser));
  const parts = scope.define(name, stage.leaves(type, length));
  if (!isPlain(parts)) stage.globals.set(name, parts);
  return parts.map((part, i) => {
    stage.names.add(part.variable);
    const declared = declaration(part, part.variable);
    if (part.lengths.length === 0) return `${qualifier}${declared} = ${wholeExpression(values[i])};`;
    setUp.push(...assignments(part, values[i]));
    return `${declared};`;
  });
}
