import {
  type AbstractElem,
  bindIdents,
  type DeclIdentElem,
  declsOfKind,
  type ExpressionElem,
  type FnElem,
  filterValidElements,
  firstError,
  parseSrcModule,
  RecordResolver,
  refDecl,
  type TypedDeclElem,
  visitAst,
  type WeslAST,
} from 'wesl/core';
import { syntaxError } from './errors/bad-syntax.ts';
import { errorAt } from './errors/place.ts';
import type { ShaderError } from './shader-error.ts';
import { type Conditions, fileToModule } from './sources.ts';
import type { Edit, Span } from './text.ts';

interface Input extends Span {
  readonly name: string;
  readonly type: string;
}

/** Throws a `ShaderError` for bad syntax. */
export function parseFile(source: string, file: string): WeslAST {
  // Some editors start a file with a byte order mark, and code that is copied from a web page often has no-break spaces.
  const src = source.replace(/^\uFEFF|\u00A0/g, ' ');
  const tree = parseSrcModule(
    { modulePath: fileToModule(file), debugFilePath: file, src },
    { keepComments: false },
  );
  const complaint = firstError(tree.diagnostics);
  if (complaint) throw syntaxError(file, src, complaint);
  return tree;
}

/** The syntax tree of one WGSL file, and the questions that the compiler asks of it. */
export class Syntax {
  private readonly tree: WeslAST;

  constructor(
    readonly source: string,
    private readonly file: string,
    private readonly conditions: Conditions = {},
  ) {
    this.tree = parseFile(source, file);
  }

  /** One that an `@if` leaves out is not there. */
  findFunction(name: string): FnElem | undefined {
    const declared = filterValidElements(this.tree.moduleElem.decls, this.conditions);
    return declared.filter((node) => node.kind === 'fn').find((fn) => fn.name.ident.originalName === name);
  }

  /** The function that holds an offset: its name, and its statements at any depth, in order. */
  functionAround(offset: number): { name: Span; statements: Span[] } | undefined {
    const fn = declsOfKind(this.tree.moduleElem, 'fn').find(
      ({ start, end }) => start <= offset && offset < end,
    );
    if (!fn) return undefined;
    const statements: Span[] = [];
    visitAst(fn.body, (node) => {
      if (node.kind === 'block') statements.push(...node.body);
    });
    return { name: fn.name, statements: statements.sort((a, b) => a.start - b.start) };
  }

  /** The types of a function's parameters and then of its result, without spaces or module paths. */
  signature({ params, returnType }: FnElem): string[] {
    return [...params.map(({ name }) => name.typeRef), returnType].map((type) =>
      (type ? this.source.slice(type.start, type.end) : '')
        .replace(/\s/g, '')
        .replace(/^.*::/, '')
        .replace('vec3<f32>', 'vec3f'),
    );
  }

  /** As it is written, so that it means the same elsewhere in the file. */
  resultType({ returnType }: FnElem): string {
    return this.source.slice(returnType?.start, returnType?.end);
  }

  usesFirstParameter({ params, body }: FnElem): boolean {
    const name = params[0]?.name.decl.ident.originalName;
    return this.find((node) => node.kind === 'ref' && node.ident.originalName === name, body) !== undefined;
  }

  calls(name: string): boolean {
    const isCall = (node: AbstractElem): boolean =>
      node.kind === 'call-expression' &&
      node.function.kind === 'ref' &&
      node.function.ident.originalName === name;
    return this.find(isCall) !== undefined;
  }

  findAttribute(name: string): Span | undefined {
    return this.find(
      (node) =>
        node.kind === 'attribute' && node.attribute.kind === '@attribute' && node.attribute.name === name,
    );
  }

  /** The name in the second of two declarations that share one. The linker would quietly take the first. */
  findDuplicate(): Span | undefined {
    const names = new Set<string>();
    for (const node of filterValidElements(this.tree.moduleElem.decls, this.conditions)) {
      if (!['fn', 'struct', 'const', 'gvar'].includes(node.kind) || !('name' in node)) continue;
      const name = node.name as DeclIdentElem | TypedDeclElem;
      const declared = 'decl' in name ? name.decl : name;
      if (names.has(declared.ident.originalName)) return declared;
      names.add(declared.ident.originalName);
    }
    return undefined;
  }

  /** The constants whose value is one number. */
  numericConstants(): Record<string, number> {
    const constants: Record<string, number> = {};
    for (const { name, init } of declsOfKind(this.tree.moduleElem, 'const')) {
      const value = literalValue(init);
      if (!Number.isNaN(value)) constants[name.decl.ident.originalName] = value;
    }
    return constants;
  }

  /** The uniforms, buffers, textures and samplers, which are all the variables that are bound from outside. */
  inputs(): Input[] {
    return declsOfKind(this.tree.moduleElem, 'gvar')
      .filter(({ template }) => !['private', 'workgroup'].includes(template?.[0]?.name ?? ''))
      .map(({ start, end, name: { decl, typeRef } }) => ({
        start,
        end,
        name: decl.ident.originalName,
        type: typeRef ? this.source.slice(typeRef.start, typeRef.end) : '',
      }));
  }

  /** The edits that number those. Inputs are bound by name, so files leave the numbers out and none can collide. */
  bindingNumbers(): Edit[] {
    return this.inputs().map(({ start }, slot) => ({
      start,
      end: start,
      text: `@group(0) @binding(${slot}) `,
    }));
  }

  /** Where each global is named, leaving out locals of the same name. The file must import nothing. */
  usesOfGlobals(): Map<string, Span[]> {
    const { bindings } = bindIdents({ rootAst: this.tree, resolver: new RecordResolver({}) });
    const uses = new Map<string, Span[]>();
    visitAst(this.tree.moduleElem, (node) => {
      if (node.kind !== 'ref' || !refDecl(node.ident, bindings)?.isGlobal) return;
      const known = uses.get(node.ident.originalName) ?? [];
      known.push({ start: node.start, end: node.end });
      uses.set(node.ident.originalName, known);
    });
    return uses;
  }

  /** The numbered declarations of the inputs, and of the types and constants that they name. */
  inputDeclarations(): string {
    const numbers = this.bindingNumbers();
    return this.withDependencies(
      this.inputs().map(({ start, end }, slot) => numbers[slot].text + this.source.slice(start, end)),
    );
  }

  /** Some declarations, each after the types and constants that it names. */
  withDependencies(declarations: readonly string[]): string {
    const declared = new Map<string, string>();
    for (const node of this.tree.moduleElem.decls) {
      if (node.kind !== 'struct' && node.kind !== 'alias' && node.kind !== 'const') continue;
      const { ident } = node.kind === 'const' ? node.name.decl : node.name;
      declared.set(ident.originalName, this.source.slice(node.start, node.end));
    }
    const needed: string[] = [];
    const add = (code: string): void => {
      for (const [name] of code.matchAll(/\p{XID_Continue}+/gu)) {
        const dependency = declared.get(name);
        declared.delete(name);
        if (dependency) add(dependency);
      }
      needed.push(code);
    };
    for (const declaration of declarations) add(declaration);
    return needed.join('\n');
  }

  errorAt(span: Span | undefined, problem: string): ShaderError {
    return errorAt(this.file, this.source, span, problem);
  }

  private find(
    test: (node: AbstractElem) => boolean,
    within: AbstractElem = this.tree.moduleElem,
  ): Span | undefined {
    let found: Span | undefined;
    visitAst(within, (node) => {
      if (!found && test(node)) found = node as Span;
    });
    return found;
  }
}

/** NaN for anything but a number, which may have a sign and a suffix. */
function literalValue(expression?: ExpressionElem): number {
  if (expression?.kind === 'unary-expression' && expression.operator.value === '-') {
    return -literalValue(expression.expression);
  }
  if (expression?.kind !== 'literal') return Number.NaN;
  const suffix = /^0x/i.test(expression.value) ? /[iu]$/ : /[iufh]$/;
  return Number(expression.value.replace(suffix, ''));
}
