// Text, SVG and pictures, as a real browser draws them.
import { describe, expect, test, vi } from 'vitest';
import { createShape, textShape } from '../../src/index.ts';

const RING = '<circle cx="12" cy="12" r="9" fill="none" stroke="#f60" stroke-width="6"/>';
const svg = (attributes, content = RING) => `<svg ${attributes}>${content}</svg>`;
const fromFile = (...parts) => createShape(new Blob(parts));

/** An even sample of its cells. */
async function sample(shape) {
  const { buffer } = await shape.records();
  const [places, bytes] = [new Int16Array(buffer), new Uint8Array(buffer)];
  return Array.from({ length: 2 ** 14 }, (_, i) => ({
    x: places[8 * i] / 32767,
    y: places[8 * i + 1] / 32767,
    colour: bytes[16 * i + 15] ? [...bytes.subarray(16 * i + 12, 16 * i + 15)] : 'palette',
  }));
}

const shareOf = (cells, isCounted) => cells.filter(isCounted).length / cells.length;
const coloursOf = (cells) => [...new Set(cells.map(({ colour }) => `${colour}`))];

/** Its hole has half its radius. */
async function expectRing(shape, tolerance) {
  const cells = await sample(shape);
  const radii = cells.map(({ x, y }) => Math.hypot(x, y));
  expect(Math.abs(Math.min(...radii) - 0.5)).toBeLessThan(tolerance);
  expect(Math.abs(Math.max(...radii) - 1)).toBeLessThan(tolerance);
  expect(shareOf(radii, (radius) => radius < 0.75)).toBeCloseTo((0.75 ** 2 - 0.25) / 0.75, 1);
  return cells;
}

function ringPicture(side, ink, ground, type) {
  // Drawn small, a browser's arc is a quarter of a pixel out.
  const large = new OffscreenCanvas(400, 400).getContext('2d');
  Object.assign(large, { fillStyle: ground, strokeStyle: ink, lineWidth: 80 });
  large.fillRect(0, 0, 400, 400);
  large.arc(180, 200, 120, 0, 7);
  large.stroke();
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(large.canvas, 0, 0, side, side);
  return context.canvas.convertToBlob({ type, quality: 0.6 });
}

describe('text', () => {
  test('has centred lines, with a gap between them, in the palette', async () => {
    const shape = await createShape('IIIIIIII\r\nI');
    const cells = await sample(shape);
    const lower = cells.filter(({ y }) => y < 0);
    expect(lower.length / cells.length).toBeCloseTo(1 / 9, 2);
    expect(shareOf(lower, ({ x }) => x < 0)).toBeCloseTo(0.5, 1);
    expect(shareOf(cells, ({ y }) => Math.abs(y) < 0.05)).toBe(0);
    expect([shape.hasColours, coloursOf(cells)]).toEqual([false, ['palette']]);
  });

  test.each(['fjf', 'A\u0302\u0303\u0308\u0301g\u0323\u0330', 'שלום'])('is not clipped: %s', (text) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.font = 'italic 1000px serif';
    const ink = context.measureText(text);
    const aspect =
      (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight) /
      (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent);
    const { radii } = textShape({ text, font: 'italic 2pt/3 serif' });
    expect(radii[0] / radii[1] / aspect).toBeCloseTo(1, 1);
  });

  test("keeps a colour glyph's colours, black too, while letters take the palette", async () => {
    // A machine may have no emoji font, so this paints one over the last letter.
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    vi.spyOn(prototype, 'fillText').mockImplementation(function (text, x, y) {
      fillText.call(this, text, x, y);
      this.fillStyle = '#000';
      this.fillRect(0.75 * this.canvas.width, 0, this.canvas.width, this.canvas.height);
    });
    const shape = await createShape('OO   I');
    const cells = await sample(shape);
    expect(shape.hasColours).toBe(true);
    expect(coloursOf(cells.filter(({ x }) => x < 0))).toEqual(['palette']);
    expect(coloursOf(cells.filter(({ x }) => x > 0.6))).toEqual(['0,0,0']);
  });

  test('is refused if it draws nothing, or its font is wrong or does not load', async () => {
    await expect(createShape('\u200b')).rejects.toThrow('draw nothing');
    await expect(createShape({ text: 'A', font: 'bold 12px' })).rejects.toThrow('not valid CSS');
    const face = new FontFace('Broken', 'url(data:font/ttf;base64,AAAA)');
    document.fonts.add(face);
    await expect(createShape({ text: 'A', font: 'Broken' })).rejects.toThrow('failed to load');
    document.fonts.delete(face);
  });
});

describe('an SVG', () => {
  test.each([
    ['no size and no namespace', svg('')],
    [
      'wide margins, on white',
      svg(
        'viewBox="-200 -90 700 300"',
        `<rect x="-200" y="-90" width="100%" height="100%" fill="#fff"/>${RING}`,
      ),
    ],
    [
      'a tiny size and a prolog',
      `\ufeff\n<?xml version="1.0"?>\r\n${svg('style="width:1em" width=".1" height=".1" viewBox="0 0 24 24"')}`,
    ],
    ['a foreignObject', svg('viewBox="0 0 24 24"', `${RING}<foreignObject width="1" height="1"/>`)],
  ])('is sharp and keeps its colour with %s', async (_, markup) => {
    const cells = await expectRing(await fromFile(markup), 0.004);
    expect(shareOf(cells, ({ colour }) => `${colour}` === '255,102,0')).toBeGreaterThan(0.99);
  });

  test('has its currentColor take the palette, and runs no script', async () => {
    const content = `<rect width="4" height="4" fill="currentColor"/><rect y="5" width="4" height="4" fill="red"/>
      <script>top.hasRun = true; document.querySelector('rect').remove()</script>`;
    const cells = await sample(await fromFile(svg('viewBox="0 0 9 9"', content)));
    expect(coloursOf(cells.filter(({ y }) => y > 0))).toEqual(['palette']);
    expect(coloursOf(cells.filter(({ y }) => y < 0))).toEqual(['255,0,0']);
    expect(top.hasRun).toBeUndefined();
  });

  test('keeps a coloured background', async () => {
    const flag =
      '<rect width="9" height="6" fill="green"/><rect x="3" y="2" width="3" height="2" fill="red"/>';
    const cells = await sample(await fromFile(svg('viewBox="0 0 9 6"', flag)));
    expect(shareOf(cells, ({ colour }) => `${colour}` === '0,128,0')).toBeCloseTo(8 / 9, 1);
  });

  test('draws a picture that is embedded, and nothing for one that is linked', async () => {
    const image = (href) =>
      svg('viewBox="0 0 24 24"', `<image width="24" height="24" xlink:href="${href}"/>`);
    const ring = btoa(svg('xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"'));
    await expectRing(await fromFile(image(`data:image/svg+xml;base64,${ring}`)), 0.004);
    await expect(fromFile(image(`${origin}/logo.png`))).rejects.toThrow('links to are not fetched');
  });

  test('is refused with the cause', async () => {
    await expect(fromFile('<svg\n>\n&nbsp;</svg>')).rejects.toThrow('line 3: undefined entity');
    await expect(fromFile(svg('', '<g/>'))).rejects.toThrow('blank');
  });
});

describe('a picture', () => {
  test.each([
    ['a JPEG on paper', 400, '#036', '#faf8f4', 'image/jpeg', 0.015],
    ['a black WebP on white', 400, '#000', '#fff', 'image/webp', 0.015],
    ['a small icon', 30, '#fff', '#0000', 'image/png', 0.03],
  ])('has a clean hole: %s', async (_, side, ink, ground, type, tolerance) => {
    await expectRing(await createShape(await ringPicture(side, ink, ground, type)), tolerance);
  });

  test('is turned as its EXIF data says', async () => {
    const context = new OffscreenCanvas(80, 40).getContext('2d');
    const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg' });
    const quarterTurn = Uint8Array.from(
      '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0',
      (character) => character.charCodeAt(0),
    );
    expect((await fromFile(jpeg.slice(0, 2), quarterTurn, jpeg.slice(2))).radii).toEqual([
      expect.closeTo(0.5, 2),
      1,
      0,
    ]);
  });

  test('is refused if it is blank or cut short', async () => {
    await expect(createShape(await ringPicture(9, '#fff', '#fff'))).rejects.toThrow('blank');
    await expect(fromFile((await ringPicture(99, '#000', '#fff')).slice(0, 60))).rejects.toThrow('cut short');
  });
});
