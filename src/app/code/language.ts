// WGSL for CodeMirror: enough to colour, indent and comment it. The compiler finds the mistakes.
import { StreamLanguage, type StringStream } from '@codemirror/language';
import { FUNCTIONS, KEYWORDS, TYPES } from './built-ins.ts';

interface State {
  /** Block comments nest in WGSL. */
  commentDepth: number;
  bracketDepth: number;
}

const NUMBER = /^(0x[\da-f.]+(p[+-]?\d+)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[iufh]?/i;
const NAME = /^[\p{XID_Start}_]\p{XID_Continue}*/u;

function readBlockComment(stream: StringStream, state: State): string {
  do {
    if (stream.match('/*')) state.commentDepth++;
    else if (stream.match('*/')) state.commentDepth--;
    else stream.next();
  } while (state.commentDepth > 0 && !stream.eol());
  return 'comment';
}

function classifyName(name: string, stream: StringStream): string {
  if (KEYWORDS.includes(name)) return 'keyword';
  if (TYPES.includes(name) || /^[A-Z][a-z]/.test(name)) return 'typeName';
  if (stream.peek() !== '(') return 'variableName';
  return Object.hasOwn(FUNCTIONS, name) ? 'variableName.standard' : 'variableName.function';
}

function readToken(stream: StringStream, state: State): string | null {
  if (state.commentDepth > 0 || stream.match('/*', false)) return readBlockComment(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(NUMBER)) return 'number';
  if (stream.match(/^@\w+/)) return 'keyword';
  if (stream.match(NAME)) return classifyName(stream.current(), stream);
  if (stream.eat(/[{([]/)) state.bracketDepth++;
  else if (stream.eat(/[})\]]/)) state.bracketDepth = Math.max(state.bracketDepth - 1, 0);
  else stream.next();
  return 'punctuation';
}

export const wgsl = StreamLanguage.define<State>({
  name: 'wgsl',
  startState: () => ({ commentDepth: 0, bracketDepth: 0 }),
  token: readToken,
  indent: ({ bracketDepth }, textAfter, { unit }) =>
    unit * Math.max(bracketDepth - Number(/^[})\]]/.test(textAfter)), 0),
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['(', '[', '{'] },
    indentOnInput: /^\s*[})\]]$/,
  },
});
