import {
  bindIdents,
  linkRegistry,
  type ManglerFn,
  minimalMangle,
  type SrcMap,
  type WeslAST,
} from 'wesl/core';
import type { Binding } from '../gpu/shader.ts';
import { invalidCodeError } from './errors/invalid-code.ts';
import { errorAt } from './errors/place.ts';
import { unknownNameError } from './errors/unknown-name.ts';
import { forRenderer, Modules } from './modules.ts';
import { reflectBindings } from './reflect.ts';
import type { ShaderError } from './shader-error.ts';
import { type Conditions, fileToModule, isRendererFile, type Sources } from './sources.ts';
import { Syntax } from './syntax.ts';
import { applyEdits, findInCode } from './text.ts';

export interface Request {
  readonly sources: Sources;
  /** The file to compile, among `sources`. */
  readonly file: string;
  readonly conditions?: Conditions;
}

/** Where a declaration in the linked code came from. */
interface Origin {
  readonly name: string;
  readonly file: string;
}

/** A chain of files as one WGSL module. The first has the entry points, and the last is the request's. */
export class Linked {
  /** With a number for each binding. */
  readonly code: string;
  /** Of the code without those numbers. */
  readonly syntax: Syntax;
  private readonly modules: Modules;
  private readonly conditions: Conditions;
  private readonly origins = new Map<string, Origin>();

  /** `variant` has the renderer's own conditions. Of those, a scene's files see only `WEBGPU`. */
  constructor(
    private readonly request: Request,
    private readonly chain: readonly string[],
    private readonly variant: Conditions & { readonly WEBGPU: boolean },
  ) {
    const { sources, file, conditions = {} } = request;
    this.modules = new Modules(sources, chain);
    this.conditions = {
      ...(isRendererFile(file) ? forRenderer(conditions) : conditions),
      ...forRenderer(variant),
      WEBGPU: variant.WEBGPU,
    };
    this.checkNames();
    const { text } = this.link(this.mangle, false).dest;
    this.syntax = new Syntax(text, 'linked');
    this.code = applyEdits(text, this.syntax.bindingNumbers());
  }

  /** All that the code was taken from. */
  get files(): string[] {
    return [...this.modules.files];
  }

  /** What a file's declaration is called in the code. */
  nameOf(file: string, name: string): string | undefined {
    return [...this.origins].find(([, origin]) => origin.file === file && origin.name === name)?.[0];
  }

  /** The code must be valid. */
  reflect(): Binding[] {
    const layout = this.variant.WEBGPU ? 'wgsl' : 'std140';
    return reflectBindings(this.syntax, layout, (problem) => this.blameUniform(problem)).map((binding) => {
      const { name, file } = this.origins.get(binding.name) ?? { name: binding.name, file: this.chain[0] };
      return { ...binding, name, ...(!isRendererFile(file) && { file }) };
    });
  }

  /** For code that the validator has refused. */
  explainFault(): ShaderError {
    return invalidCodeError(this.request.sources, this.request.file, (mangler) => this.link(mangler, true));
  }

  /** A name such as `hash_scramble` tells which file it came from. */
  private readonly mangle: ManglerFn = (declaration, module, _, taken) => {
    const name = declaration.originalName;
    const moduleName = module.modulePath.split('::').at(-1);
    // A file's name can come to nothing but underscores, and WGSL reserves names that start with two.
    const mangled = minimalMangle(declaration, module, `${moduleName}_${name}`.replace(/^_+/, 'm_'), taken);
    this.origins.set(mangled, { name, file: module.debugFilePath });
    return mangled;
  };

  private link(mangler: ManglerFn, sourceMap: boolean): SrcMap {
    const { modules: resolver, conditions } = this;
    return linkRegistry({
      resolver,
      rootModuleName: fileToModule(this.chain[0]),
      conditions,
      mangler,
      sourceMap,
    });
  }

  /** Left to itself, the linker would write to the console, and in a browser call `eval`. */
  private checkNames(): void {
    const { modules: resolver, conditions } = this;
    const rootAst = resolver.resolveModule(fileToModule(this.chain[0])) as WeslAST;
    const [unbound] = bindIdents({ rootAst, resolver, conditions, accumulateUnbound: true }).unbound ?? [];
    if (!unbound) return;
    const { sources, file } = this.request;
    throw unknownNameError(sources, file, { ...unbound, file: unbound.srcModule.debugFilePath });
  }

  /** `problem` quotes the name of a uniform or of a field. */
  private blameUniform(problem: string): ShaderError {
    const { sources } = this.request;
    const named = problem.replace(/\w+/g, (word) => this.origins.get(word)?.name ?? word);
    const quoted = /`(\w+)`/.exec(named)?.[1];
    const declaration = new RegExp(`\\b${quoted}(?<=[>{,]\\s*${quoted})(?=\\s*:)`);
    const file =
      this.files.find((name) => !isRendererFile(name) && findInCode(sources[name], declaration)) ??
      this.request.file;
    return errorAt(file, sources[file], findInCode(sources[file], declaration), named);
  }
}
