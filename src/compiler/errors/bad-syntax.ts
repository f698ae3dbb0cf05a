// Says in plain words why a file does not parse.
import type { ShaderError } from '../shader-error.ts';
import { blankComments, lineAround, type Span } from '../text.ts';
import { asSentence, errorAt } from './place.ts';

interface Explanation extends Span {
  readonly problem: string;
}

/** What the parser said, and where it stopped. */
interface Complaint extends Span {
  readonly message: string;
}

/** What a word processor puts in place of plain characters. */
const TYPOGRAPHIC: Readonly<Record<string, string>> = { '–': '-', '—': '-', '−': '-', '×': '*', '÷': '/' };

const TYPE_BEFORE_NAME =
  /\b(?:void|float|double|u?int|bool|[fiu]32|[iu]?vec[234][fiu]?|mat[234](?:x[234]f?)?) +(\w+)( ?\()?/;

export function syntaxError(file: string, source: string, complaint: Complaint): ShaderError {
  const code = blankComments(source);
  const explanation =
    explainCharacter(source, complaint) ??
    explainGlsl(code, complaint) ??
    explainSeparator(code, complaint) ??
    explainWord(code, complaint) ??
    explainBraces(code);
  return errorAt(
    file,
    source,
    explanation ?? complaint,
    explanation?.problem ?? asSentence(complaint.message),
  );
}

function explainCharacter(source: string, { message, start }: Complaint): Explanation | undefined {
  if (/^Unclosed block/.test(message))
    return { start: start - 2, end: start, problem: 'This comment never ends. Close it with `*/`.' };
  if (!message.startsWith('Invalid token')) return undefined;
  const [character] = source.slice(start, start + 2);
  return { start, end: start + character.length, problem: describeCharacter(character) };
}

function describeCharacter(character: string): string {
  if (character === '?') return 'WGSL has no `a ? b : c`. Write `select(c, b, a)`, with the condition last.';
  if (character === '#') return 'WGSL has no `#define`. Write a constant as `const NAME = 1.0;`.';
  if (/["'`“”‘’]/.test(character))
    return 'WGSL has no quotes. Delete this one, or start a comment with `//`.';
  if (/[\s\p{Cf}\p{Cc}]/u.test(character))
    return 'There is an invisible character here, perhaps from pasted text. Delete it, and type a plain space.';
  if (character in TYPOGRAPHIC)
    return `This \`${character}\` is typographic, perhaps from pasted text. Type a plain \`${TYPOGRAPHIC[character]}\`.`;
  return `\`${character}\` has no meaning in WGSL.`;
}

function explainGlsl(code: string, complaint: Complaint): Explanation | undefined {
  const line = lineAround(code, complaint.start);
  const text = code.slice(line.start, line.end);
  if (text.startsWith('uniform '))
    return {
      ...line,
      problem: 'Put uniforms in a struct, and declare that as `var<uniform> name: MyStruct;`.',
    };
  const match = TYPE_BEFORE_NAME.exec(text);
  if (!match) return undefined;
  const [declaration, name, isFunction] = match;
  const vector = /^vec\d/.exec(declaration)?.[0];
  const type = vector ? `${vector}f` : declaration.startsWith('int') ? 'i32' : 'f32';
  const example = isFunction ? `fn ${name}(x: f32) -> ${type}` : `var ${name}: ${type}`;
  const start = line.start + match.index;
  return {
    start,
    end: start + declaration.length,
    problem: `In WGSL a type comes after the name, as in \`${example}\`.`,
  };
}

/** The parser notices a missing separator only at whatever comes next. */
function explainSeparator(code: string, { message, start }: Complaint): Explanation | undefined {
  const separator = /[Ee]xpected '([;,])'/.exec(message)?.[1];
  if (!separator) return undefined;
  const end = code.slice(0, start).trimEnd().length;
  const [rest] = code.slice(end).split('\n', 1);
  const next = rest.trim()[0];
  if (separator === ',' && next === ';')
    return { start, end: start + 1, problem: "A struct's fields end with commas, not semicolons." };
  const name = separator === ';' ? 'semicolon' : 'comma';
  const problem =
    next === undefined || next === '}'
      ? `A ${name} is missing after this.`
      : `Either a ${name} or an operator is missing after this, or the \`${next}\` does not belong.`;
  return { start: end - 1, end, problem };
}

function explainWord(code: string, { message, start, end }: Complaint): Explanation | undefined {
  const word = code.slice(start, end);
  if (/^Expected (?:identifier|.* name)/.test(message) && /^[a-z]\w*$/i.test(word))
    return { start, end, problem: `\`${word}\` is a reserved word in WGSL. Choose another name.` };
  if (message.startsWith("Expected '{' after"))
    return { start, end, problem: 'A `{` is missing here. WGSL needs braces even round a single statement.' };
  if (/^Expected call, assignment/i.test(message) && !explainBraces(code))
    return { start, end, problem: 'This value is not used. Is a `return`, a `let` or an `=` missing?' };
  if (message.startsWith('Expected a declaration') && word === 'let' && !explainBraces(code))
    return { start, end, problem: 'Outside a function, write `const` in place of `let`.' };
  return undefined;
}

/** The parser notices a wrong brace much later. The first pair that is indented unalike is the likely place. */
function explainBraces(code: string): Explanation | undefined {
  const surplus = code.split('{').length - code.split('}').length;
  if (surplus === 0) return undefined;
  const blame = (start: number): Explanation => ({
    start,
    end: start + 1,
    problem: surplus > 0 ? 'This `{` is never closed. Add a `}`.' : 'This `}` has no `{` to close.',
  });
  const open: { offset: number; indent: number }[] = [];
  let lineStart = 0;
  for (const line of code.split('\n')) {
    const indent = line.length - line.trimStart().length;
    for (const { 0: brace, index } of line.matchAll(/[{}]/g)) {
      const offset = lineStart + index;
      const opener = brace === '}' ? open.pop() : undefined;
      if (brace === '{') open.push({ offset, indent });
      else if (!opener) return blame(offset);
      else if (index === indent && indent !== opener.indent)
        return blame(surplus > 0 ? opener.offset : offset);
    }
    lineStart += line.length + 1;
  }
  return blame(open[open.length - 1].offset);
}
