// Tells a file's format from its content, since names and MIME types are often missing or wrong.
import type { FileSource } from '../file-source.ts';

export type Format = 'picture' | 'svg' | 'glb' | 'ply';

const TAKEN = 'A shape is made from SVG, PNG, JPEG, WebP, GLB or PLY.';
const AS_GLB = 'Export it as GLB.';
const AS_PICTURE = 'Export it as PNG or JPEG.';

/** Each is tried on the first bytes, read as Latin-1. */
const PICTURES =
  /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|.{4}ftypavi[fs]|BM.{4}\0{4}|\0\0[^\0]\0[^\0]\0)/s;
const REFUSED_BYTES: readonly [RegExp, string][] = [
  [/^%(?:PDF|!PS)/, 'It is a PDF or PostScript file. Export it as SVG or PNG.'],
  [/^.{4}ftyp(?:hei|hev|mif1|msf1)/s, `It is a HEIC picture. ${AS_PICTURE}`],
  [/^(?:II\*\0|MM\0\*)/, `It is a TIFF picture. ${AS_PICTURE}`],
  [/^8BPS/, `It is a Photoshop file. ${AS_PICTURE}`],
  [/^Kaydara FBX/, `It is an FBX model. ${AS_GLB}`],
  [/^PK/, `It is a ZIP archive. Unpack it first. ${TAKEN}`],
  [/^(?:wOF[F2]|OTTO)/, 'It is a font. Load it with @font-face, and name it as the font of some text.'],
];
const REFUSED_TEXT: readonly [RegExp, string][] = [
  [/^version https:\/\/git-lfs/, 'It is a Git LFS pointer, and not the file itself. Run git lfs pull.'],
  [/^\{[\s\S]*"(?:asset|accessors|meshes)"/, `It is a .gltf file. ${AS_GLB}`],
  [/^solid\b[\s\S]*facet/, `It is an STL model. ${AS_GLB}`],
  [/^(?:v +-?[\d.]+ |mtllib )/m, `It is an OBJ model. ${AS_GLB}`],
];

/** Throws for an unsupported format, and names that format if it can. */
export function findFormat({ start, startText }: FileSource, size: number): Format {
  const bytes = String.fromCharCode(...start.subarray(0, 16));
  const text = startText.trim();
  if (PICTURES.test(bytes)) return 'picture';
  if (bytes.startsWith('glTF')) return 'glb';
  if (/^ply\s/i.test(text)) return 'ply';
  // Its root may lie beyond a long comment, so the reader of SVG refuses other markup.
  if (text.startsWith('<')) return 'svg';
  if (text === '' && size <= start.length) throw new Error('The file is empty.');
  if (isBinaryStl(start, size)) throw new Error(`It is an STL model. ${AS_GLB}`);
  const known =
    REFUSED_BYTES.find(([pattern]) => pattern.test(bytes)) ??
    REFUSED_TEXT.find(([pattern]) => pattern.test(text));
  throw new Error(known?.[1] ?? `The file's format is unknown. ${TAKEN}`);
}

/** A binary STL has no signature, but its size follows from its count of triangles. */
function isBinaryStl(start: Uint8Array, size: number): boolean {
  return (
    start.length >= 84 && 84 + 50 * new DataView(start.buffer, start.byteOffset).getUint32(80, true) === size
  );
}
