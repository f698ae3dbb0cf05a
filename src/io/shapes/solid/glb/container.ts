import type { GLTF } from '@gltf-transform/core';

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
/** The JSON is limited because it is parsed in one task. */
const MOST_JSON_BYTES = 50e6;

export const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];
const KNOWN = [...MESHOPT, 'KHR_mesh_quantization', 'EXT_mesh_gpu_instancing', 'KHR_node_visibility'];
/** Extensions of these kinds move no vertex, so a file that needs one still has the right form. */
const HARMLESS = /^[A-Z]+_(materials|texture|lights|animation|xmp)_/;
const LISTS = [
  'accessors',
  'buffers',
  'bufferViews',
  'images',
  'materials',
  'meshes',
  'nodes',
  'samplers',
  'scenes',
  'skins',
  'textures',
] as const;

export interface Glb {
  readonly json: GLTF.IGLTF;
  readonly binary?: Uint8Array<ArrayBuffer>;
}

export function damaged(cause: string): TypeError {
  return new TypeError(`This GLB is damaged: ${cause}.`);
}

export async function openGlb(file: Blob): Promise<Glb> {
  const header = new DataView(await file.slice(0, 20).arrayBuffer());
  const word = (index: number): number => header.getUint32(4 * index, true);
  if (header.byteLength < 4 || word(0) !== MAGIC)
    throw new TypeError('This is not a GLB file: it does not start with "glTF".');
  if (header.byteLength < 20) throw new TypeError('This GLB is cut short: it ends within its header.');
  if (word(1) !== 2) throw new TypeError(`This GLB is of glTF version ${word(1)}. Export it as glTF 2.0.`);
  const [length, jsonLength] = [word(2), word(3)];
  if (length > file.size)
    throw new TypeError(`This GLB is cut short: it has ${file.size} of its ${length} bytes.`);
  const jsonEnd = 20 + jsonLength;
  if (word(4) !== JSON_CHUNK || jsonEnd > file.size) throw damaged('it has no JSON chunk');
  if (jsonLength > MOST_JSON_BYTES)
    throw new RangeError(`A GLB's JSON can be at most ${MOST_JSON_BYTES / 1e6} MB, and this one's is more.`);

  const json = parseJson(await file.slice(20, jsonEnd).text());
  checkExtensions(json);
  const rest = await file.slice(jsonEnd).arrayBuffer();
  const hasBinary = rest.byteLength >= 8 && new DataView(rest).getUint32(4, true) === BINARY_CHUNK;
  return { json, binary: hasBinary ? new Uint8Array(rest, 8) : undefined };
}

function parseJson(text: string): GLTF.IGLTF {
  let json: GLTF.IGLTF;
  try {
    // Some exporters pad with zeros, and not with spaces.
    json = JSON.parse(text.slice(0, text.lastIndexOf('}') + 1));
  } catch {
    throw damaged('its JSON cannot be read');
  }
  for (const name of LISTS) {
    if (!checkList<unknown>(json[name], name).every((entry) => typeof entry === 'object' && entry !== null))
      throw damaged(`its ${name} are not all objects`);
  }
  return json;
}

function checkExtensions({ extensionsRequired }: GLTF.IGLTF): void {
  for (const name of checkList(extensionsRequired, 'required extensions').map(String)) {
    if (name === 'KHR_draco_mesh_compression') throw dracoError();
    if (!KNOWN.includes(name) && !HARMLESS.test(name))
      throw new TypeError(
        `This GLB needs the extension ${name.slice(0, 60).replace(/\W/g, '?')}, which cannot be read. Export it without.`,
      );
  }
}

export function dracoError(): TypeError {
  return new TypeError(
    'This GLB is compressed with Draco, which cannot be read. Export it without compression, or run: npx @gltf-transform/cli meshopt in.glb out.glb',
  );
}

/** A list that the file may leave out. */
export function checkList<Entry>(list: readonly Entry[] | undefined, name: string): readonly Entry[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) throw damaged(`its ${name} are not a list`);
  return list;
}

/** Follows one of the file's references. */
export function lookUp<Entry>(
  list: readonly Entry[] | undefined,
  index: number | undefined,
  kind: string,
): Entry {
  const entry = Number.isInteger(index) ? list?.[index as number] : undefined;
  if (entry === undefined || entry === null) throw damaged(`it refers to ${kind} that it does not have`);
  return entry;
}

export function checkVector(
  given: readonly number[] | undefined,
  standard: number[],
  name: string,
): number[] {
  if (given === undefined) return standard;
  if (!Array.isArray(given) || given.length !== standard.length || !given.every(Number.isFinite))
    throw damaged(`${name} is not ${standard.length} numbers`);
  return given;
}

export function findExtension<Extension>(
  { extensions }: GLTF.IProperty,
  name: string,
): Extension | undefined {
  return (extensions?.[name] ?? undefined) as Extension | undefined;
}
