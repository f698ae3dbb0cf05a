/** Heavy, since thin strokes hold few markers. */
const DEFAULT_FONT = '800 system-ui, sans-serif';

const STYLE =
  /^(?:(?:normal|italic|oblique|-?[\d.]+deg|small-caps|bold|bolder|lighter|[1-9]\d{0,3}|(?:\w+-)?(?:condensed|expanded))\s+)*/i;
const SIZE =
  /^(?:[\d.]+(?:[a-z]+|%)|0|(?:x+-)?(?:small|large)r?|smaller|medium|(?:calc|clamp|min|max)\(.*\))(?:\s*\/\s*\S+)?(?:\s+|(?=["'])|$)/i;
/** CSS wants quotes round a name such as Source Sans 3. */
const NUMBERED_FAMILY = /^\p{L}[\p{L} -]* \d[\p{L}\d ]*$/u;

/** A CSS `font` of this size in pixels, from a family, a list of them or a whole `font`. */
export function sizeFont(font: string | undefined, size: number): string {
  const given = font?.trim() || DEFAULT_FONT;
  const style = STYLE.exec(given)?.[0] ?? '';
  const families = given.slice(style.length).replace(SIZE, '').split(',');
  const quoted = families.map((family) =>
    NUMBERED_FAMILY.test(family.trim()) ? `"${family.trim()}"` : family,
  );
  return `${style}${size}px ${quoted.join()}`;
}
