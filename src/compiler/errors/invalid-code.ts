// Traces a fault that the validator finds in a linked module back to the statement that the user wrote.
import type { ManglerFn, SrcMap } from 'wesl/core';
import { findFault } from '../naga.ts';
import type { ShaderError } from '../shader-error.ts';
import { isRendererFile, type Sources } from '../sources.ts';
import { Syntax } from '../syntax.ts';
import { applyEdits, type Edit, findInCode, lineAround, type Span } from '../text.ts';
import { errorAt } from './place.ts';
import { explainReport, FORBIDDEN_IN_STAGE, findUnderlines, summariseReport } from './report.ts';

/** It makes names unique, and comes off again for messages. */
const SUFFIX = /_midge\d+/g;

/** `subject` is the file that is being compiled, and `link` links it again with a source map. */
export function invalidCodeError(
  sources: Sources,
  subject: string,
  link: (mangler: ManglerFn) => SrcMap,
): ShaderError {
  let count = 0;
  const map = link(({ originalName }) => `${originalName}_midge${count++}`);
  const numbering = new Syntax(map.dest.text, 'linked').bindingNumbers();
  const code = applyEdits(map.dest.text, numbering);
  const report = findFault(code) ?? '';
  const { span, statement, header } = locate(code, report);

  const text = ({ start, end }: Span): string => code.slice(start, end).replace(SUFFIX, '');
  const headerAt = (offset: number): string => text(lineAround(code, offset)).split(' {', 1)[0];
  const problem = explainReport(report.replace(SUFFIX, ''), {
    underlined: text(span),
    statement: text(lineAround(code, statement.start)),
    header: header ? headerAt(header.start) : '',
    headerOf(name) {
      const declaration = /^\w+$/.test(name) && findInCode(code, new RegExp(`fn ${name}${SUFFIX.source}`));
      return declaration ? headerAt(declaration.start) : undefined;
    },
  });

  // The source map knows nothing of the numbers that were put in.
  const unnumbered = numbering.reduce(
    (at, edit) => (at > edit.start ? Math.max(at - edit.text.length, edit.start) : at),
    span.start,
  );
  const written = findWritten(map, unnumbered);
  if (written && (written.file === subject || !isRendererFile(written.file))) {
    const { file, start } = written;
    return errorAt(file, sources[file], { start, end: start + text(span).length }, problem);
  }

  // The fault shows in the renderer's own code, which calls the user's.
  const source = sources[subject];
  if (FORBIDDEN_IN_STAGE.test(report))
    return errorAt(subject, source, findInCode(source, /\b(?:dpd[xy]\w*|fwidth\w*|discard)\b/), problem);
  for (const [, name] of text(statement).matchAll(/\b(\w+)\(/g)) {
    const declaration = findInCode(source, new RegExp(`\\b${name}\\b(?<=fn\\s+${name})`));
    const unfit = `\`${name}\` has the wrong parameters or result for this kind of shader.`;
    if (declaration) return errorAt(subject, source, declaration, unfit);
  }
  return errorAt(subject, source, undefined, problem);
}

/** The linker lays code out anew, and its map is exact only at names. So this starts from the nearest of those. */
function findWritten(map: SrcMap, offset: number): { file: string; start: number } | undefined {
  const linked = map.dest.text;
  const line = lineAround(linked, offset);
  const [anchor] = Array.from(linked.slice(line.start, line.end).matchAll(/\w+/g), ({ 0: word, index }) => ({
    word: word.replace(SUFFIX, ''),
    gap: offset - line.start - index,
    ...map.destToSrc(line.start + index),
  }))
    .filter(({ word, src, position }) => src !== map.dest && src.text.startsWith(word, position))
    .sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap));
  if (!anchor) return undefined;

  const { src, position, gap } = anchor;
  const token = (/^\w+/.exec(linked.slice(offset))?.[0] ?? linked[offset]).replace(SUFFIX, '');
  const start = gap < 0 ? src.text.lastIndexOf(token, position) : src.text.indexOf(token, position);
  return { file: src.path ?? '', start: start < 0 ? position : start };
}

/**
 * A report often points to where a value was made, and not to where it is misused. So this takes statements off
 * the end of the function for as long as the same fault remains.
 */
function locate(code: string, report: string): { span: Span; statement: Span; header?: Span } {
  const underlines = findUnderlines(report, code);
  const last = underlines.at(-1) ?? { start: 0, end: 1 };
  const fn = new Syntax(code, 'linked').functionAround(last.start);
  if (!fn) return { span: last, statement: last };

  const { name, statements } = fn;
  const failsWithFirst = (count: number): boolean => {
    const edits: Edit[] = [];
    for (const { start, end } of statements.slice(count)) {
      const isNested = start < (edits.at(-1)?.end ?? 0);
      if (!isNested) edits.push({ start, end, text: '' });
    }
    const shortened = applyEdits(code, edits);
    return summariseReport(findFault(shortened) ?? '') === summariseReport(report);
  };
  let [fewest, most] = [0, statements.length];
  while (fewest < most) {
    const middle = Math.floor((fewest + most) / 2);
    if (failsWithFirst(middle)) most = middle;
    else fewest = middle + 1;
  }
  const statement = statements[most - 1] ?? lineAround(code, name.start);
  const [widest] = underlines
    .filter(({ start, end }) => start >= statement.start && start < statement.end && end > start + 1)
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return { span: widest ?? (most > 0 ? statement : name), statement, header: name };
}
