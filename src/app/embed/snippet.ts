// The HTML that shows, on any page, what is on screen here.

interface Tag {
  /** A link's query. */
  readonly query: string;
  /** In order: the names of the files that the scene needs. */
  readonly files: readonly string[];
  /** It takes the place of the link's own, and null takes that out. */
  readonly text?: string | null;
  /** Like an image's alt text: it shows until the picture does, and screen readers speak it. */
  readonly description: string;
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export function writeSnippet(scriptAddress: string, { query, files, text, description }: Tag): string {
  const attributes = new URLSearchParams(query);
  if (text === null) attributes.delete('text');
  else if (text !== undefined) attributes.set('text', text);
  // They are addresses, in which a bar, a colon or a hash would mean something.
  if (files.length > 0) attributes.set('src', files.map(encodeURIComponent).join('|'));
  const written = Array.from(attributes, ([name, value]) => `${attributeName(name)}="${escapeHtml(value)}"`);
  return [
    `<script type="module" src="${escapeHtml(scriptAddress)}"></script>`,
    `<midge-view ${written.join(' ')}>`,
    `  ${escapeHtml(description)}`,
    '</midge-view>',
  ].join('\n');
}

/** HTML has a `style` of its own. */
function attributeName(key: string): string {
  return key === 'style' ? 'midge-style' : key;
}

/** All but printable ASCII is written as a number, so that it outlasts an editor's indenting, and any page's encoding. */
function escapeHtml(text: string): string {
  return text.replace(/[&"<>]|[^ -~]/gu, (letter) => ESCAPES[letter] ?? `&#${letter.codePointAt(0)};`);
}
