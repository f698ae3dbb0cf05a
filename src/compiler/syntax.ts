import {
  type AbstractElem,
  type AbstractElemBase,
  declsOfKind,
  type FnElem,
  parseSrcModule,
  throwOnParseError,
  visitAst,
  type WeslAST,
} from 'wesl/core';

type Located = Pick<AbstractElemBase, 'start' | 'end'>;

/** The syntax tree of one WGSL file, and the questions that the compiler asks of it. */
export class Syntax {
  private readonly tree: WeslAST;

  /** Throws for bad syntax, naming the file and the line. */
  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {
    this.tree = parseSrcModule({ modulePath: 'package::main', debugFilePath: file, src: source });
    throwOnParseError(this.tree);
  }

  findFunction(name: string): FnElem | undefined {
    return declsOfKind(this.tree.moduleElem, 'fn').find((fn) => fn.name.ident.originalName === name);
  }

  /** The types of a function's parameters and then of its result, without spaces or module paths. */
  signature({ params, returnType }: FnElem): string[] {
    return [...params.map(({ name }) => name.typeRef), returnType].map((type) =>
      (type ? this.source.slice(type.start, type.end) : '')
        .replace(/\s|.*::/g, '')
        .replace('vec3<f32>', 'vec3f'),
    );
  }

  /** Whether anything in the file uses this name. */
  mentions(name: string): boolean {
    return this.find((node) => node.kind === 'ref' && node.ident.originalName === name) !== undefined;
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
      const value = init?.kind === 'literal' ? Number(init.value.replace(/[iu]$/, '')) : Number.NaN;
      if (!Number.isNaN(value)) constants[name.decl.ident.originalName] = value;
    }
    return constants;
  }

  /** The uniforms, buffers, textures and samplers, which are all the variables that are bound from outside. */
  inputs(): Located[] {
    return declsOfKind(this.tree.moduleElem, 'gvar').filter(
      ({ template }) => !['private', 'workgroup'].includes(template?.[0]?.name ?? ''),
    );
  }

  /** The text, cut after each top-level declaration. */
  declarations(): string[] {
    const ends = (this.tree.moduleElem.decls as Located[]).map(({ end }) => end);
    return ends.map((end, i) => `${this.source.slice(ends[i - 1] ?? 0, end).trim()}\n`);
  }

  errorAt({ start }: Located, problem: string): Error {
    return new Error(`${this.file}:${this.source.slice(0, start).split('\n').length}: ${problem}`);
  }

  private find(test: (node: AbstractElem) => boolean): Located | undefined {
    let found: Located | undefined;
    visitAst(this.tree.moduleElem, (node) => {
      if (!found && test(node)) found = node as Located;
    });
    return found;
  }
}
