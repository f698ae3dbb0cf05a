/** The lines with a struct, which Adreno GPUs keep at 16 bits, or an array constructor, which Mali GPUs refuse. */
export function unportableLines({ vertex, fragment }) {
  return (vertex + fragment).split('\n').filter((line) => /\bstruct\b|\]\s*\(/.test(line));
}
