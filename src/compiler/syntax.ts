import {
  type AbstractElem,
  type AbstractElemBase,
  bindIdents,
  declsOfKind,
  type ExpressionElem,
  type FnElem,
  filterValidElements,
  parseSrcModule,
  RecordResolver,
  refDecl,
  throwOnParseError,
  visitAst,
  type WeslAST,
} from 'wesl/core';

type Located = Pick<AbstractElemBase, 'start' | 'end'>;

interface Input extends Located {
  readonly name: string;
  readonly type: string;
}

/** The syntax tree of one WGSL file, and the questions that the compiler asks of it. */
export class Syntax {
  private readonly tree: WeslAST;

  /** Throws for bad syntax, naming the file and the line. */
  constructor(
    private readonly source: string,
    private readonly file: string,
    private readonly conditions: Readonly<Record<string, boolean>> = {},
  ) {
    this.tree = parseSrcModule({ modulePath: 'package::main', debugFilePath: file, src: source });
    throwOnParseError(this.tree);
  }

  /** One that an `@if` leaves out is not there. */
  findFunction(name: string): FnElem | undefined {
    const declared = filterValidElements(this.tree.moduleElem.decls, this.conditions);
    return declared.filter((node) => node.kind === 'fn').find((fn) => fn.name.ident.originalName === name);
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

  findAttribute(name: string): Located | undefined {
    return this.find(
      (node) =>
        node.kind === 'attribute' && node.attribute.kind === '@attribute' && node.attribute.name === name,
    );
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

  /** Where each global is named, leaving out locals of the same name. The file must import nothing. */
  usesOfGlobals(): Map<string, Located[]> {
    const { bindings } = bindIdents({ rootAst: this.tree, resolver: new RecordResolver({}) });
    const uses = new Map<string, Located[]>();
    visitAst(this.tree.moduleElem, (node) => {
      if (node.kind !== 'ref' || !refDecl(node.ident, bindings)?.isGlobal) return;
      const known = uses.get(node.ident.originalName) ?? [];
      known.push({ start: node.start, end: node.end });
      uses.set(node.ident.originalName, known);
    });
    return uses;
  }

  /** The declarations of the inputs, and of the types and constants that they name. */
  inputDeclarations(): string {
    return this.withDependencies(this.inputs().map(({ start, end }) => this.source.slice(start, end)));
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

  errorAt({ start }: Located, problem: string): Error {
    return new Error(`${this.file}:${this.source.slice(0, start).split('\n').length}: ${problem}`);
  }

  private find(
    test: (node: AbstractElem) => boolean,
    within: AbstractElem = this.tree.moduleElem,
  ): Located | undefined {
    let found: Located | undefined;
    visitAst(within, (node) => {
      if (!found && test(node)) found = node as Located;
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
