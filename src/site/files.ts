import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { layOut, STYLE_SHEET } from './layout.ts';
import { renderMarkdown } from './markdown.ts';
import { listPageSources, type PageSource } from './sources.ts';

/** An address with a scheme or a host, or an anchor on the same page. */
const NOT_A_PATH = /^([a-z][a-z+.-]*:|\/\/|#)/i;

/** Every file of the docs by its path in the site. Each is made only when it is asked for. */
export function listDocsFiles(root: string): Map<string, () => string | Uint8Array> {
  const files = new Map<string, () => string | Uint8Array>();
  const sources = listPageSources(root);
  for (const source of sources) {
    const relinkHere = (address: string): string => relink(address, source, sources);
    files.set(`docs/${source.name}`, () => layOut(renderMarkdown(source.readMarkdown(), relinkHere)));
  }
  for (const image of readdirSync(join(root, 'docs/images')))
    files.set(`docs/images/${image}`, () => readFileSync(join(root, 'docs/images', image)));
  files.set(`docs/${STYLE_SHEET}`, () => readFileSync(new URL('docs.css', import.meta.url), 'utf8'));
  return files;
}

/** Turns an address within the repository into one within the site. */
function relink(address: string, from: PageSource, sources: readonly PageSource[]): string {
  if (NOT_A_PATH.test(address)) return address;
  const [path, anchor] = address.split('#');
  const target = posix.join(posix.dirname(from.path), path).replace(/\/$/, '');
  const page = sources.find((source) => source.path === target);
  const file = page?.name ?? posix.relative('docs', target);
  return anchor === undefined ? file : `${file}#${anchor}`;
}
