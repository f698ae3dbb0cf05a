import { ShaderError } from '../shader-error.ts';
import type { Span } from '../text.ts';

/** For a mistake that belongs to no line. */
const FILE_START: Span = { start: 0, end: 1 };

/** An error that underlines a span, as far as the end of its first line. */
export function errorAt(file: string, source: string, span: Span | undefined, problem: string): ShaderError {
  const { start, end } = span ?? FILE_START;
  const linesBefore = source.slice(0, start).split('\n');
  const [underlined] = source.slice(start, end).split('\n', 1);
  return new ShaderError(
    {
      file,
      line: linesBefore.length,
      column: linesBefore[linesBefore.length - 1].length + 1,
      length: Math.max(underlined.trimEnd().length, 1),
    },
    problem,
  );
}

/** Another program's message, with a capital and a full stop. */
export function asSentence(message: string): string {
  return `${message.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/[.!]$/, '')}.`;
}
