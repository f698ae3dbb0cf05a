/** It includes near kinds that make no shape, for which the reader of shapes has advice. */
const EXTENSION = /\.(svgz?|png|apng|jpe?g|jfif|webp|avif|gif|bmp|ico|tiff?|hei[cf]|glb|gltf|ply|stl|fbx)$/i;
/** In another scene these may be meant as a path or as tracks. */
const NEAR_EXTENSION = /\.(pdf|ai|eps|psd|obj|woff2?|otf)$/i;
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|glTF|ply\r?\n)/s;
const SVG_START = /^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg[\s>]/;
const HEAD_BYTES = 1024;
/** A folder of tracks can have thousands. */
const MOST_SNIFFED = 32;

export function hasShapeName({ name }: { name: string }): boolean {
  return EXTENSION.test(name);
}

/** Whether any of these is a drawing, a picture or a model, by its name or by how it starts. */
export async function includesShape(files: readonly File[], showsShapes = false): Promise<boolean> {
  if (files.some(hasShapeName)) return true;
  if (showsShapes && files.some(({ name }) => NEAR_EXTENSION.test(name))) return true;
  const heads = files.slice(0, MOST_SNIFFED).map((file) => readHead(file).catch(() => ''));
  return (await Promise.all(heads)).some((head) => SIGNATURE.test(head) || SVG_START.test(head));
}

/** A character for each byte. */
async function readHead(file: Blob): Promise<string> {
  return String.fromCharCode(...new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
}
