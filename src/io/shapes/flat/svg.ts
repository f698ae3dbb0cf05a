// An SVG is only ever drawn as an image, in which no script runs and nothing is fetched.
import type { Shape } from '../../../model/shape.ts';
import type { FileSource } from '../../file-source.ts';
import { imageShape } from './image-shape.ts';
import { sizeSvg } from './svg-root.ts';

const MOST_CHARACTERS = 16e6;
const TYPE = 'image/svg+xml';

type Scheme = 'blob' | 'data';

export async function readSvg(source: FileSource, name: string): Promise<Shape> {
  const { markup, width, height } = sizeSvg(unlinkPictures(await readMarkup(source)));
  if (typeof Image === 'undefined')
    throw new Error('Only a page can draw an SVG. In a Worker or in Node, use a PNG of it.');
  // Browsers do not let a page read an image that has a foreignObject, if it came by a blob: URL.
  const scheme = markup.includes('foreignObject') ? 'data' : 'blob';
  const image = await loadImage(markup, scheme).catch(async (cause) => {
    throw new Error(await explainFailure(markup, scheme), { cause });
  });
  // Unless the drawing sets it, `currentColor` is black.
  const blackTakesPalette = /currentColor/i.test(markup);
  return imageShape(name, { image, width, height, isVector: true, blackTakesPalette });
}

async function readMarkup(source: FileSource): Promise<string> {
  let markup = '';
  for await (const { text } of source.text()) {
    markup += text;
    if (markup.length > MOST_CHARACTERS)
      throw new RangeError(`The SVG is too large: it can be at most ${MOST_CHARACTERS / 1e6} MB.`);
  }
  return markup;
}

/** A linked picture is never fetched, and a browser would draw its icon for a broken one. */
function unlinkPictures(markup: string): string {
  return markup.replace(/<(?:\w+:)?image\s[^<>]*/g, (tag) =>
    tag.replace(/\bhref(?=\s*=\s*["'](?!\s*data:))/g, 'unlinked'),
  );
}

async function loadImage(markup: string, scheme: Scheme): Promise<HTMLImageElement> {
  const image = new Image();
  const url =
    scheme === 'blob'
      ? URL.createObjectURL(new Blob([markup], { type: TYPE }))
      : `data:${TYPE},${encodeURIComponent(markup)}`;
  try {
    // Unlike `decode`, this does not wait for a hidden tab to be shown.
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject, src: url }),
    );
    return image;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** An image does not say why it failed. */
async function explainFailure(markup: string, scheme: Scheme): Promise<string> {
  try {
    await loadImage(sizeSvg('<svg/>').markup, scheme);
  } catch {
    return `This page's Content Security Policy blocks SVG shapes. Add ${scheme}: to its img-src.`;
  }
  const fault = await findXmlFault(markup);
  return fault ? `The SVG is broken, at line ${fault}` : 'The SVG is broken: the browser could not read it.';
}

/** Such as "3: unclosed tag: g". */
async function findXmlFault(markup: string): Promise<string | undefined> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser({ xmlns: true });
  parser.on('doctype', (doctype) => {
    for (const [, entity] of doctype.matchAll(/<!ENTITY\s+([\w.-]+)/g)) parser.ENTITIES[entity] = entity;
  });
  try {
    parser.write(markup).close();
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/:\d+/, '').replace(/\.?$/, '.');
  }
}
