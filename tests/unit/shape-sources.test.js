// All that `createShape` does before it needs a canvas.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createShape } from '../../src/io/create-shape.ts';
import { sizeFont } from '../../src/io/shapes/flat/font.ts';
import { sizeSvg } from '../../src/io/shapes/flat/svg-root.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const PLY =
  'ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\n2 1 0\n';

function pngHeader(side) {
  const bytes = latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'.padEnd(33, '\0'));
  bytes.writeUInt32BE(side, 16);
  bytes.writeUInt32BE(side, 20);
  return bytes;
}

function binaryStl() {
  const bytes = Buffer.alloc(84 + 2 * 50);
  bytes.writeUInt32LE(2, 80);
  return bytes;
}

test.each(
  [
    ['', 'The file is empty'],
    [' \r\n', 'The file is empty'],
    ['id,x\n1,2', 'SVG, PNG, JPEG, WebP, GLB or PLY'],
    ['{"asset":{"version":"2.0"}}', '.gltf file. Export it as GLB'],
    ['solid cube\n facet normal 0 0 1', 'STL'],
    [binaryStl(), 'STL'],
    ['# Blender\nv 1.0 2.0 3.0\n', 'OBJ'],
    ['%PDF-1.7', 'PDF'],
    [latin1('\0\0\0\x18ftypheic'), 'HEIC'],
    ['version https://git-lfs.github.com/spec/v1', 'Git LFS'],
    ['<!DOCTYPE html><html><body><svg/>404', 'HTML page'],
    ['<?xml version="1.0"?><Error>NoSuchKey</Error>', 'begins with the element <Error>'],
    ['<svg/>', 'Only a page can draw an SVG'],
    [gzipSync('<svg>'.padEnd(17e6)), 'at most 16 MB'],
    [pngHeader(30000), '30,000 by 30,000 pixels'],
    [pngHeader(9).subarray(0, 10), 'damaged or cut short'],
    [pngHeader(9), 'cut short'],
    [Buffer.concat([pngHeader(9)], 49e6), 'at most 48 MB'],
  ].map((row) => row.reverse()),
)('a file is refused by name: %s', async (reason, content) => {
  const error = await createShape(new File([content], 'logo.png', { type: 'image/png' })).catch(
    (fault) => fault,
  );
  expect(error.message).toBe(`Could not make a shape from "logo.png". ${error.cause.message}`);
  expect(error.message).toContain(reason);
});

test.each(
  [
    ['', 'empty'],
    [' \n\t', 'blank'],
    ['x'.repeat(1001), 'at most 1,000 characters'],
    [{ text: 7 }, 'must be a string'],
    [{ text: 'A', font: 7 }, 'must be a string'],
    ['😀'.repeat(1000), 'OffscreenCanvas'],
    [undefined, 'createShape takes'],
    [new Uint8Array(9), 'in a Blob'],
    [new Response(''), 'response.blob()'],
  ].map((row) => row.reverse()),
)('a source is refused: %s', async (reason, source) => {
  await expect(createShape(source)).rejects.toThrow(reason);
});

test('a file goes by its content, gzipped too', async () => {
  for (const content of [PLY, gzipSync(PLY)]) {
    const shape = await createShape(new File([content], 'scan.svg', { type: 'image/svg+xml' }));
    expect(shape).toMatchObject({ name: 'scan.svg', radii: [1, 0.5, 0] });
  }
});

test.each([
  ['Lora', '9px Lora'],
  ['Helvetica Medium, serif', '9px Helvetica Medium, serif'],
  ['bold Lora', 'bold 9px Lora'],
  ['italic 700 1em/1.5 "12px Sans", serif', 'italic 700 9px "12px Sans", serif'],
  ['oblique 10deg semi-condensed x-large Lora', 'oblique 10deg semi-condensed 9px Lora'],
  ['900 0px Source Sans 3', '900 9px "Source Sans 3"'],
  [' ', '800 9px system-ui, sans-serif'],
])('the font %j gets a size', (font, sized) => {
  expect(sizeFont(font, 9)).toBe(sized);
});

describe("an SVG's root", () => {
  test.each([
    ['<svg viewBox="0,0,20,10"/>', '0,0,20,10'],
    ['<svg width="100%" height="100%" viewbox="0 0 2e-3 1e-3"/>', '0 0 2e-3 1e-3'],
    ["<svg\nwidth='2in' height='72pt'/>", '0 0 192 96'],
    ['<svg width="2e6" height="1e6" viewBox="0 0 1 1"/>', '0 0 1 1'],
    [
      '<?xml version="1.0"?><!-- <svg width="1"> --><!DOCTYPE svg [<!ENTITY a "b">]><svg width="8" height="4"/>',
      '0 0 8 4',
    ],
  ])('of %s is sized two to one', (text, viewBox) => {
    const { markup, width, height } = sizeSvg(text);
    expect([width, height]).toEqual([1550, 775]);
    for (const part of [`viewBox="${viewBox}"`, 'width="1550"', 'xmlns="http://www.w3.org/2000/svg"'])
      expect(markup).toContain(part);
  });
});
