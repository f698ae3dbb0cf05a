import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { FUNCTIONS, KEYWORDS, TYPES } from './built-ins.ts';
import { importChange, LIBRARY, type LibraryItem } from './library.ts';

const BUILT_INS: Completion[] = [
  ...[...KEYWORDS, ...TYPES].map((label) => ({ label })),
  ...Object.entries(FUNCTIONS).map(([label, detail]) => ({ label, detail })),
];

function describe({ name, signature, comment, module }: LibraryItem): Completion {
  return { label: name, detail: signature, info: `${comment} From midge::lib::${module}.`.trim() };
}

/** Choosing one also imports it. */
const LIBRARY_ITEMS = LIBRARY.map(
  (item): Completion => ({
    ...describe(item),
    apply(view, completion, from, to) {
      const imported = importChange(view.state.doc.toString(), item) ?? [];
      const changes = view.state.changes([imported, { from, to, insert: item.name }]);
      view.dispatch({
        changes,
        selection: { anchor: changes.mapPos(to, 1) },
        annotations: pickedCompletion.of(completion),
        userEvent: 'input.complete',
      });
    },
  }),
);

/** The next part of an `import` that has got as far as `line`. */
function importParts(line: string): Completion[] {
  const [, ...parts] = line.split('::');
  if (parts.length < 2) return [{ label: parts.length === 0 ? 'midge::lib::' : 'lib::' }];
  if (parts.length === 2)
    return [...new Set(LIBRARY.map(({ module }) => module))].map((label) => ({ label }));
  return LIBRARY.filter(({ module }) => module === parts[1]).map(describe);
}

function matchAll(source: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(source.matchAll(pattern), ([, name]) => name))];
}

/** Offers WGSL's own words, the library, and the names that the code declares. */
export function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(/\w*/) ?? { from: pos, text: '' };
  const before = state.sliceDoc(state.doc.lineAt(pos).from, from);
  const isInComment = syntaxTree(state).resolveInner(pos, -1).name === 'comment';
  const isNewName = /\b(let|var|const|fn|struct) +$/.test(before);
  const isAsked = explicit || /^[a-z]/i.test(text) || before.endsWith('::');
  if (isInComment || isNewName || !isAsked) return null;

  const offer = (options: Completion[]): CompletionResult => ({ from, options, validFor: /^\w*$/ });
  if (before.startsWith('import ')) return offer(importParts(before));
  const code = state.doc.toString().replace(/\/\/.*/g, '');
  const members = matchAll(code, /\b(\w+):(?!:)/g);
  // A swizzle such as `.x` must not bring up a list that takes the next Enter.
  if (before.endsWith('.'))
    return /^[xyzwrgba]+$/.test(text) ? null : offer(members.map((label) => ({ label })));
  const declared = matchAll(code, /\b(?:let|const|fn|struct|var|var<\w+>) (\w+)/g);
  const own = [...new Set([...declared, ...members])];
  const others = [...BUILT_INS, ...LIBRARY_ITEMS].filter(({ label }) => !own.includes(label));
  return offer([...own.map((label) => ({ label, boost: 1 })), ...others]);
}
