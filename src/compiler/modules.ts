import type { ModuleResolver, WeslAST } from 'wesl/core';
import { type Conditions, fileToModule, isRendererFile, moduleToFile, type Sources } from './sources.ts';
import { parseFile } from './syntax.ts';

/** The renderer's conditions get this before their names, so that a scene's own can be called anything. */
const RENDERER_PREFIX = 'midge_';
const CONDITIONAL = /@(?:el)?if\(((?:[^()@]|\([^()@]*\))*)\)/g;

/** The latest syntax tree of each file. A cloud alone is linked 16 times, mostly from the same files. */
const trees = new Map<string, { source: string; tree: WeslAST }>();

/** Gives the linker the files of a chain and their imports. Each file of the chain knows the next as `subject`. */
export class Modules implements ModuleResolver {
  /** All that have been asked for. */
  readonly files = new Set<string>();

  constructor(
    private readonly sources: Sources,
    private readonly chain: readonly string[],
  ) {}

  resolveModule(modulePath: string): WeslAST | undefined {
    const file = moduleToFile(modulePath);
    if (file === undefined || !(file in this.sources)) return undefined;
    this.files.add(file);
    const source = this.sources[file];
    const subject = this.chain.includes(file) ? this.chain[this.chain.indexOf(file) + 1] : undefined;
    const key = `${file} ${subject}`;
    const known = trees.get(key);
    if (known?.source === source) return known.tree;

    const tree = parseFile(isRendererFile(file) ? adaptRendererFile(source, subject) : source, file);
    trees.set(key, { source, tree });
    return tree;
  }
}

/** Conditions as the renderer's files see them. */
export function forRenderer(conditions: Conditions): Conditions {
  return Object.fromEntries(
    Object.entries(conditions).map(([name, value]) => [RENDERER_PREFIX + name, value]),
  );
}

function adaptRendererFile(source: string, subject?: string): string {
  const prefixed = source.replace(CONDITIONAL, (attribute) =>
    attribute.replace(/\b(?=[A-Z])/g, RENDERER_PREFIX),
  );
  return subject ? prefixed.replaceAll('subject::', `${fileToModule(subject)}::`) : prefixed;
}
