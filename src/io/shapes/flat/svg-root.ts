// Rewrites an SVG's opening tag, as text, so that every browser draws it as an image of a known size.
import { maskScale } from './canvas.ts';

const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
/** In user units, for a drawing that gives no size. What it leaves empty is cropped. */
const UNKNOWN_SIDE = 4096;
const PIXELS_PER_UNIT: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
};

export interface SizedSvg {
  readonly markup: string;
  /** In whole pixels. */
  readonly width: number;
  readonly height: number;
}

/** It throws if the markup is no SVG. */
export function sizeSvg(text: string): SizedSvg {
  const start = findRoot(text);
  const name = /^<([^\s/>]*)/.exec(text.slice(start, start + 100))?.[1] ?? '';
  if (!/^(?:\w+:)?svg$/.test(name)) throw new Error(describeOtherMarkup(text, name));
  const { attributes, end } = readAttributes(text, start + 1 + name.length);

  const viewBox = readViewBox(attributes.get('viewBox'));
  const [givenWidth, givenHeight] = [
    readLength(attributes.get('width')),
    readLength(attributes.get('height')),
  ];
  const [ownWidth, ownHeight] =
    viewBox && !(givenWidth && givenHeight)
      ? viewBox
      : [givenWidth ?? UNKNOWN_SIDE, givenHeight ?? UNKNOWN_SIDE];
  const scale = maskScale(ownWidth, ownHeight);
  const [width, height] = [Math.ceil(ownWidth * scale), Math.ceil(ownHeight * scale)];

  if (!viewBox) attributes.set('viewBox', `0 0 ${ownWidth} ${ownHeight}`);
  attributes.set('width', `${width}`).set('height', `${height}`);
  // A style's size would win over the attributes'.
  attributes.set(
    'style',
    `${attributes.get('style') ?? ''};width:${width}px;height:${height}px;max-width:none`,
  );
  // Markup that was copied out of a page lacks these.
  for (const [key, value] of Object.entries(NAMESPACES)) if (!attributes.has(key)) attributes.set(key, value);

  const written = Array.from(
    attributes,
    ([key, value]) => ` ${key}="${value.replace(/\s/g, ' ').replaceAll('"', '&quot;')}"`,
  );
  // The declaration may name another encoding. Lines keep their numbers, for errors.
  const prolog = text.slice(0, start).replace(/^(\s*)<\?xml\s[^>]*>/, '$1');
  const lineBreaks = text.slice(start, end).replace(/[^\n]/g, '');
  return { markup: `${prolog}<${name}${written.join('')}${lineBreaks}${text.slice(end)}`, width, height };
}

/** Where the first element begins: after any comments, instructions and declarations. */
function findRoot(text: string): number {
  let at = text.indexOf('<');
  while (at >= 0 && /[!?]/.test(text.charAt(at + 1))) {
    const end = text.startsWith('<!--', at) ? text.indexOf('-->', at) : at + 1;
    at = end < 0 ? end : text.indexOf('<', end);
  }
  return at < 0 ? text.length : at;
}

function readAttributes(text: string, start: number): { attributes: Map<string, string>; end: number } {
  const pattern = /\s+([^\s=/>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
  const attributes = new Map<string, string>();
  let end = start;
  pattern.lastIndex = start;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    // HTML takes it in lower case too.
    attributes.set(found[1] === 'viewbox' ? 'viewBox' : found[1], found[2] ?? found[3]);
    end = pattern.lastIndex;
  }
  return { attributes, end };
}

/** Its width and height. */
function readViewBox(value = ''): [number, number] | undefined {
  const [, , width, height] = value
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return isSize(width) && isSize(height) ? [width, height] : undefined;
}

/** In pixels. Nothing for a percentage. */
function readLength(value = ''): number | undefined {
  const unit = value.trim().replace(/^[\d.+-]+(?:e[+-]?\d+)?/i, '');
  const length = Number.parseFloat(value) * PIXELS_PER_UNIT[unit.toLowerCase()];
  return isSize(length) ? length : undefined;
}

function isSize(value: number): boolean {
  return value > 1e-30 && value < 1e30;
}

function describeOtherMarkup(text: string, root: string): string {
  if (/^(?:html|head|body)$/i.test(root) || /^\s*<!doctype html/i.test(text))
    return 'It is an HTML page, and not a picture. A server may have sent it in place of the file.';
  return root
    ? `It is not an SVG: it begins with the element <${root}>.`
    : 'The SVG is broken: it has no <svg> element.';
}
