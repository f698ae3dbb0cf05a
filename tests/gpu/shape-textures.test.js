import { Matrix3, Vector2 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { createRenderer, createShape } from '../../src/index.ts';
import { toroid } from '../../src/scenes/index.ts';
import { Model, readCells, SQUARE } from '../support/solids.js';

const [NEAREST, REPEAT, CLAMP, MIRROR] = [9728, 10497, 33071, 33648];
/** Two rows of two. The last is clear. */
const TEXELS = [
  [255, 0, 0, 255],
  [0, 128, 0, 255],
  [10, 20, 255, 255],
  [0, 0, 0, 0],
];
const WRAPS = {
  [REPEAT]: (texel) => texel & 1,
  [CLAMP]: (texel) => (texel < 1 ? 0 : 1),
  [MIRROR]: (texel) => [0, 1, 1, 0][texel & 3],
};

async function drawImage() {
  const canvas = new OffscreenCanvas(2, 2);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(TEXELS.flat()), 2), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A square from -1 to 1 whose second set of texture coordinates is its x and y. */
function texturedSquare(image, wrapS = REPEAT, wrapT = REPEAT) {
  const model = new Model();
  const primitive = model.primitive({
    ...SQUARE,
    colour: [1, 1, 1, 1],
    TEXCOORD_0: model.accessor('VEC2', Array(8).fill(0)),
    TEXCOORD_1: model.accessor('VEC2', [-1, -1, 1, -1, 1, 1, -1, 1]),
  });
  const material = primitive.getMaterial().setAlphaMode('MASK');
  material.setBaseColorTexture(model.document.createTexture().setMimeType('image/png').setImage(image));
  material.getBaseColorTextureInfo().setTexCoord(1).setMagFilter(NEAREST).setWrapS(wrapS).setWrapT(wrapT);
  model.add(primitive);
  return model;
}

test.each([
  [REPEAT, MIRROR],
  [MIRROR, CLAMP],
])(
  'a GLB takes its colours and holes from a transformed texture that wraps by %i and %i',
  async (wrapS, wrapT) => {
    const file = await texturedSquare(await drawImage(), wrapS, wrapT).toBlob((json) => {
      json.materials[0].pbrMetallicRoughness.baseColorTexture.extensions = {
        KHR_texture_transform: { offset: [0.3, 0.1], rotation: 0.4, scale: [1.5, 1.5] },
      };
    });
    const transform = new Matrix3().setUvTransform(0.3, 0.1, 1.5, 1.5, 0.4, 0, 0);
    const cells = await readCells(await createShape(file));
    const wrong = cells.filter(({ centre, colour }) => {
      const { x, y } = new Vector2(...centre).applyMatrix3(transform).multiplyScalar(2).floor();
      return String([...colour, 255]) !== String(TEXELS[2 * WRAPS[wrapT](y) + WRAPS[wrapS](x)]);
    });
    // A cell may round to the other side of a border.
    expect(wrong.length).toBeLessThan(5);
    expect(new Set(cells.map(({ colour }) => String(colour))).size).toBe(3);
  },
);

test('a GLB whose only colours are in a texture that cannot be decoded takes the palette', async () => {
  const shape = await createShape(await texturedSquare(new Uint8Array(64)).toBlob());
  expect(shape).toMatchObject({ hasColours: false, radii: [1, 1, 0] });
});

test('a GLB that Midge has exported opens, with its colours', async () => {
  const renderer = await createRenderer({ scene: toroid, width: 16, height: 16 });
  onTestFinished(() => renderer.dispose());
  const shape = await createShape(await renderer.export('glb'));
  const cells = await readCells(shape);
  expect(Math.min(...shape.radii)).toBeGreaterThan(0.1);
  expect(cells.filter(({ colour }) => !colour)).toEqual([]);
});
