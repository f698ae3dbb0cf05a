// An SVG is only ever drawn as an image, in which no script runs and nothing is fetched.
import type { Shape } from '../../../model/shape.ts';
import type { Source } from '../../table/source.ts';
import { imageShape } from './image-shape.ts';
import { sizeSvg } from './svg-root.ts';

const MOST_CHARACTERS = 16e6;

export async function readSvg(source: Source, name: string): Promise<Shape> {
  const { markup, width, height } = sizeSvg(await readMarkup(source));
  if (typeof Image === 'undefined')
    throw new Error('Only a page can draw an SVG. In a Worker or in Node, use a PNG of it.');
  const image = await loadImage(markup).catch(async (cause) => {
    throw new Error(await explainFailure(markup), { cause });
  });
  // Unless the drawing sets it, `currentColor` is black.
  const blackTakesPalette = /currentColor/i.test(markup);
  return imageShape(name, { image, width, height, isVector: true, blackTakesPalette });
}

async function readMarkup(source: Source): Promise<string> {
  let markup = '';
  for await (const { text } of source.text()) {
    markup += text;
    if (markup.length > MOST_CHARACTERS)
      throw new RangeError(`The SVG is too large: it can be at most ${MOST_CHARACTERS / 1e6} MB.`);
  }
  return markup;
}

async function loadImage(markup: string): Promise<HTMLImageElement> {
  const image = new Image();
  const url = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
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
async function explainFailure(markup: string): Promise<string> {
  try {
    await loadImage(sizeSvg('<svg/>').markup);
  } catch {
    return "This page's Content Security Policy blocks SVG shapes. Add blob: to its img-src.";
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
