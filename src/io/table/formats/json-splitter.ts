import { errorMessage } from '../../../gpu/errors.ts';
import { quote } from '../../../model/params.ts';

/** The limit for a value that is parsed in one piece. */
const MOST_CHARACTERS = 200e6;

const [NEWLINE, SPACE, QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'\n ",\\[]{}',
].map((character) => character.charCodeAt(0));

// Python writes NaN, which is not JSON, and JSON.parse rounds whole numbers that are as long as some ids.
const UNSAFE = /[:,[]\s*(?:NaN|-?Infinity|-?\d{16,}(?![\d.eE]))/;
const STRING_OR_UNSAFE = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

/** A string may be cut off by the end of the text. */
const STRING_OR_MARK = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/g;
/** This much of a big value is checked before the rest of it arrives. */
const START_CHARACTERS = 2 ** 15;

export interface JsonListener {
  /** Which list is given item by item: the one that is the whole file, or that of a feature collection. */
  readonly streams?: 'root' | 'features';
  /** That list starts. `root` is the value around it, as far as it has been read. */
  open(root: unknown): void;
  item(item: unknown, line: number): void;
  /** A value at the top of the file, with that list empty. JSON Lines has many. */
  root(root: unknown, line: number): void;
}

/** Cuts JSON into pieces for `JSON.parse` as it arrives, so that a file is never held whole. */
export class JsonSplitter {
  private readonly listener: JsonListener;
  private line = 1;
  private depth = 0;
  /** The depth inside the list that is being streamed, or -1. */
  private listDepth = -1;
  private isInString = false;
  private isEscaped = false;
  private root = '';
  private rootLine = 1;
  private item = '';
  /** The line of the item's first character, or 0 until that has been read. */
  private itemLine = 0;
  private hasItems = false;
  private isStartChecked = false;
  /** The end of the last text, where a key may have begun. */
  private tail = '';

  constructor(listener: JsonListener) {
    this.listener = listener;
  }

  write(text: string): void {
    let kept = 0;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code <= SPACE) {
        if (code !== NEWLINE) continue;
        if (this.isInString) throw invalid(this.line, 'a quotation mark is not closed');
        this.line++;
      } else if (this.isInString) {
        if (this.isEscaped) this.isEscaped = false;
        else if (code === BACKSLASH) this.isEscaped = true;
        else if (code === QUOTE) this.isInString = false;
      } else if (this.depth === this.listDepth && (code === COMMA || isClosing(code))) {
        this.endItem(this.item + text.slice(kept, i), code === COMMA);
        kept = code === COMMA ? i + 1 : i;
        // The bracket is looked at again, as part of the root.
        if (code !== COMMA) i--;
      } else {
        this.itemLine ||= this.line;
        if (code === OPEN_LIST || code === OPEN_OBJECT) {
          if (this.depth++ === 0) [kept, this.rootLine] = [i, this.line];
          if (code === OPEN_LIST && this.depth <= 2 && this.isStreamed(text, i)) {
            this.openList(text.slice(kept, i + 1));
            kept = i + 1;
          }
        } else if (this.depth === 0) {
          throw invalid(
            this.line,
            `${quote(text.slice(i, i + 20).split(/\s/)[0])} is outside any list or object`,
          );
        } else if (code === QUOTE) this.isInString = true;
        else if (isClosing(code) && --this.depth === 0) this.endRoot(text.slice(kept, i + 1));
      }
    }
    this.keep(text, kept);
    this.checkStart();
  }

  end(): void {
    if (this.depth > 0)
      throw invalid(this.line, 'the file ends before its brackets close. It may have been cut short');
  }

  /** A fault at the start of the first big value is refused without waiting for its end. */
  private checkStart(): void {
    const [text, line] = this.listDepth >= 0 ? [this.item, this.itemLine] : [this.root, this.rootLine];
    if (this.isStartChecked || text.length < START_CHARACTERS) return;
    this.isStartChecked = true;
    const start = closeAtLastComma(text.trimStart());
    if (start) parse(start, line);
  }

  private isStreamed(text: string, at: number): boolean {
    const { streams } = this.listener;
    if (this.listDepth >= 0 || !streams) return false;
    if (streams === 'root') return this.depth === 1;
    const before = this.tail + text.slice(Math.max(0, at - 64), at);
    return this.depth === 2 && /"features"\s*:\s*$/.test(before);
  }

  private openList(text: string): void {
    this.root += text;
    this.listener.open(parse(this.root + (this.depth === 1 ? ']' : ']}'), this.rootLine));
    this.listDepth = this.depth;
    this.itemLine = 0;
    this.hasItems = false;
  }

  private endItem(text: string, hasMore: boolean): void {
    if (this.itemLine) this.listener.item(parse(text.trimStart(), this.itemLine), this.itemLine);
    else if (hasMore || this.hasItems) throw invalid(this.line, 'there is a comma too many');
    this.item = '';
    this.itemLine = 0;
    this.hasItems = true;
    if (!hasMore) this.listDepth = -1;
  }

  private endRoot(text: string): void {
    this.listener.root(parse(this.root + text, this.rootLine), this.rootLine);
    this.root = '';
  }

  private keep(text: string, from: number): void {
    if (this.listDepth >= 0) this.item += text.slice(from);
    else if (this.depth > 0) this.root += text.slice(from);
    this.tail = (this.tail + text.slice(-64)).slice(-64);
    if (this.item.length + this.root.length > MOST_CHARACTERS) {
      throw new RangeError(
        `One object in JSON can be at most ${MOST_CHARACTERS / 1e6} MB. A plain list, JSON Lines or a feature collection can be larger.`,
      );
    }
  }
}

function isClosing(code: number): boolean {
  return code === CLOSE_LIST || code === CLOSE_OBJECT;
}

/** The start of a value, as a whole one. It is empty if there is no comma. */
function closeAtLastComma(text: string): string {
  let [open, end, closers] = ['', 0, ''];
  for (const { 0: mark, index } of text.matchAll(STRING_OR_MARK)) {
    if (mark === ',') [end, closers] = [index, open];
    else if (mark === '[' || mark === '{') open = (mark === '[' ? ']' : '}') + open;
    else if (mark === ']' || mark === '}') open = open.slice(1);
  }
  return text.slice(0, end) + closers;
}

function invalid(line: number, problem: string, where = 'at'): Error {
  return new SyntaxError(`This is not valid JSON, ${where} line ${line}: ${problem}.`);
}

function parse(text: string, line: number): unknown {
  const safe = UNSAFE.test(text)
    ? text.replace(STRING_OR_UNSAFE, (found) => (found.startsWith('"') ? found : `"${found}"`))
    : text;
  try {
    return JSON.parse(safe);
  } catch (error) {
    // The engine counts from the start of the piece, and does not always say where.
    const [problem, rest] = errorMessage(error).split(/ (?:in JSON )?at (?=position|line)/);
    const position = /^position (\d+)/.exec(rest ?? '')?.[1];
    const lines = safe.slice(0, position ? Number(position) : undefined).split('\n').length;
    const brief = problem.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ');
    throw position || lines === 1 ? invalid(line + lines - 1, brief) : invalid(line, brief, 'at or after');
  }
}
