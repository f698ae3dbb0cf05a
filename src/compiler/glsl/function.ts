import { ExpressionRewriter, plain, toParts } from './expression.ts';
import { numberLocals } from './locals.ts';
import { assignments, declaration, isPlain, type Stored, wholeExpression } from './parts.ts';
import { Scope, type Stage } from './scope.ts';

const HEADER = /^(\w+)(?:\[(\d+)\])? (\w+)\((.*)\) \{$/;
const PARAMETER = /^(inout )?((?:highp )?\w+) (\w+)(?:\[(\d+)\])?$/;
const DECLARATION = /^(\w+) (\w+)(?:\[(\d+)\])?(?: = (.*))?;$/;
const RETURN = /^return (.*);$/;
const ASSIGNMENT = /^(.*?) = (.*);$/;

export function isFunction(code: string): boolean {
  return HEADER.test(code.split('\n', 1)[0]);
}

/** Gives a function a parameter for each part of a struct, and `out` parameters for a struct or an array that it returns. */
export function flattenFunction(code: string, stage: Stage, prologue: readonly string[]): string {
  const [header, ...body] = code.split('\n').map((line) => line.trim());
  const [, type, length, name, list] = HEADER.exec(header) as string[];
  const parameters = list ? list.split(', ').map((text) => PARAMETER.exec(text) as string[]) : [];
  const result = stage.leaves(type, length);
  // These stand in for `modf` and `frexp`. They are overloaded, so a call does not tell the type of its result.
  const isSplit = type.startsWith('_') && name.startsWith('naga_');
  stage.functions.set(name, { writes: parameters.map(([, inout]) => inout !== undefined), result, isSplit });

  const write = (signature: string, field?: number): string => {
    const scope = new Scope(stage);
    const inputs = parameters.flatMap(([, inout = '', type, name, length]) =>
      scope.define(name, stage.leaves(type, length)).map((part) => inout + declaration(part, part.variable)),
    );
    const outputs = isSplit || isPlain(result) ? [] : scope.temporary('result', result);
    const declared = [...inputs, ...outputs.map((part) => `out ${declaration(part, part.variable)}`)];
    for (const line of body) flattenStatement(line, scope, outputs, field);
    return numberLocals(
      [`${signature}(${declared.join(', ')}) {`, ...prologue, ...scope.statements].join('\n'),
    );
  };
  if (isSplit) return result.map((leaf, field) => write(`${leaf.type} ${name}${field}`, field)).join('\n');
  return write(`${isPlain(result) ? type : 'void'} ${name}`);
}

/** A `return` fills `outputs`, or without any gives that `field` of its value. */
function flattenStatement(line: string, scope: Scope, outputs: readonly Stored[], field = 0): void {
  const { statements, stage } = scope;
  const rewriter = new ExpressionRewriter(scope);
  const [returned, declared, assigned] = [RETURN, DECLARATION, ASSIGNMENT].map((form) => form.exec(line));
  if (returned) {
    const values = toParts(rewriter.rewrite(returned[1]));
    statements.push(...outputs.flatMap((output, i) => assignments(output, values[i])));
    statements.push(outputs.length > 0 ? 'return;' : `return ${wholeExpression(values[field])};`);
  } else if (declared) {
    const [, type, name, length, code] = declared;
    const value = code ? rewriter.rewrite(code) : [];
    if (value === rewriter.result) scope.variables.set(name, value as Stored[]);
    else {
      const parts = scope.define(name, stage.leaves(type, length));
      for (const [i, part] of parts.entries()) scope.declare(part, toParts(value)[i]);
    }
  } else if (assigned) {
    const [targets, values] = assigned.slice(1).map((code) => toParts(rewriter.rewrite(code)));
    statements.push(...targets.flatMap((target, i) => assignments(target, values[i])));
  } else statements.push(plain(rewriter.rewrite(line)));
  statements.push(...rewriter.afterwards);
}
