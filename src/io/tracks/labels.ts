/** V8 copies shorter parts of a string. A longer one keeps alive all the text that it was cut from. */
const LONGEST_COPIED = 12;

/** Numbers some texts in order of first appearance. */
export class Labels {
  readonly texts: string[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(text: string): number {
    const known = this.#codes.get(text);
    if (known !== undefined) return known;
    const own = text.length > LONGEST_COPIED ? structuredClone(text) : text;
    this.#codes.set(own, this.texts.length);
    return this.texts.push(own) - 1;
  }

  encode(texts: readonly string[], rows?: readonly number[]): Uint32Array<ArrayBuffer> {
    const codes = new Uint32Array((rows ?? texts).length);
    const known = this.texts;
    let code = 0;
    for (let i = 0; i < codes.length; i++) {
      const text = texts[rows ? rows[i] : i];
      // Rows by track repeat the last text, and rows by frame go on to the next. Neither needs hashing.
      if (code + 1 < known.length && text === known[code + 1]) code++;
      else if (i === 0 || text !== known[code]) code = this.codeOf(text);
      codes[i] = code;
    }
    return codes;
  }
}

/** Numbers the repeats of a name, as `a (2)`. */
export function makeDistinct(names: readonly string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}
