import { Marked, Renderer } from 'marked';

import { escapeHtml } from './escape-html.ts';

/** A link to Midge's page, which the docs write as code because a repository has no address for it. */
const PAGE_LINK = /^\/?\?scene=\S+$/;

export interface Article {
  /** The first heading, as plain text. */
  readonly title: string;
  readonly html: string;
}

/** Renders Markdown as GitHub does. `relink` gives the new address of each link and image. */
export function renderMarkdown(markdown: string, relink: (address: string) => string): Article {
  const headings: string[] = [];
  const anchors = new Set<string>();
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = relink(token.href);
    },
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer);
        const anchor = uniqueAnchor(text, anchors);
        headings.push(text);
        anchors.add(anchor);
        return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      table(token) {
        return scrolling(Renderer.prototype.table.call(this, token));
      },
      code(token) {
        const lines = token.text.split('\n');
        if (!lines.every((line) => PAGE_LINK.test(line)))
          return scrolling(Renderer.prototype.code.call(this, token));
        const links = lines.map((line) => linkToPage(line, escapeHtml(line)));
        return scrolling(`<pre><code>${links.join('\n')}</code></pre>`);
      },
      codespan(token) {
        const code = Renderer.prototype.codespan.call(this, token);
        return PAGE_LINK.test(token.text) ? linkToPage(token.text, code) : code;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  return { title: headings[0] ?? '', html };
}

/** The page is one folder above the docs. */
function linkToPage(link: string, html: string): string {
  return `<a href="../${escapeHtml(link.replace(/^\//, ''))}">${html}</a>`;
}

/** GitHub's anchor for a heading, so that a link works both there and here. */
function uniqueAnchor(heading: string, taken: ReadonlySet<string>): string {
  const stem = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}_ -]/gu, '')
    .replaceAll(' ', '-');
  let anchor = stem;
  for (let repeat = 1; taken.has(anchor); repeat++) anchor = `${stem}-${repeat}`;
  return anchor;
}

/** On a phone a wide block scrolls by itself. It takes the focus so that keys can scroll it too. */
function scrolling(html: string): string {
  return `<div class="scrolls" tabindex="0">${html}</div>\n`;
}
