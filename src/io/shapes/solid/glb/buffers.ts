import type { MeshoptDecoder } from 'meshoptimizer/decoder';
import { checkCount } from '../limits.ts';
import { damaged, findExtension, type Glb, lookUp, MESHOPT } from './container.ts';

type Bytes = Uint8Array<ArrayBuffer>;

interface ByteRange {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
}

interface Compression extends ByteRange {
  readonly byteStride: number;
  readonly count: number;
  readonly mode: string;
  readonly filter?: string;
}

/** A GLB's buffer views. It also keeps count of what is unpacked from them, so that a small file cannot fill the memory. */
export class Buffers {
  private readonly glb: Glb;
  private readonly decoder?: typeof MeshoptDecoder;
  private readonly buffers = new Map<number, Bytes>();
  private readonly views = new Map<number, Bytes>();
  private numbers = 0;

  private constructor(glb: Glb, decoder?: typeof MeshoptDecoder) {
    [this.glb, this.decoder] = [glb, decoder];
  }

  static async open(glb: Glb): Promise<Buffers> {
    if (!glb.json.bufferViews?.some(findCompression)) return new Buffers(glb);
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready.catch((cause) => {
      throw new Error(
        "This GLB is compressed with meshopt, which needs WebAssembly. Allow 'wasm-unsafe-eval' in the page's Content Security Policy, or export it without compression.",
        { cause },
      );
    });
    return new Buffers(glb, MeshoptDecoder);
  }

  /** Call this before allocating that many numbers. It throws once the total passes the limit. */
  reserve(numbers: number): void {
    this.numbers += numbers;
    checkCount(this.numbers, 'numbers once it is unpacked');
  }

  view(index: number): Bytes {
    const view = lookUp(this.glb.json.bufferViews, index, 'a buffer view');
    const compression = findCompression(view);
    const bytes = this.views.get(index) ?? (compression ? this.decompress(compression) : this.slice(view));
    this.views.set(index, bytes);
    return bytes;
  }

  private decompress(compression: Compression): Bytes {
    const { count, byteStride, mode, filter } = compression;
    if (!isCount(count) || !isCount(byteStride)) throw damaged('a compressed buffer view has no size');
    this.reserve((count * byteStride) / 4);
    const [source, bytes] = [this.slice(compression), new Uint8Array(count * byteStride)];
    try {
      this.decoder?.decodeGltfBuffer(bytes, count, byteStride, source, mode, filter);
    } catch {
      throw damaged('its compressed data cannot be unpacked');
    }
    return bytes;
  }

  private slice({ buffer, byteOffset = 0, byteLength }: ByteRange): Bytes {
    const bytes = this.buffers.get(buffer) ?? this.readBuffer(buffer);
    this.buffers.set(buffer, bytes);
    if (!isCount(byteOffset) || !isCount(byteLength) || byteOffset + byteLength > bytes.length)
      throw damaged('a buffer view lies outside its buffer');
    return bytes.subarray(byteOffset, byteOffset + byteLength);
  }

  private readBuffer(index: number): Bytes {
    const { uri } = lookUp(this.glb.json.buffers, index, 'a buffer');
    const bytes = uri === undefined ? this.glb.binary : decodeDataUri(uri);
    if (bytes) return bytes;
    if (uri === undefined) throw damaged('it has no binary chunk');
    throw new TypeError(
      'This GLB keeps its geometry in another file, which is never fetched. Export it as one file.',
    );
  }
}

function findCompression(view: { extensions?: Record<string, unknown> }): Compression | undefined {
  return MESHOPT.map((name) => findExtension<Compression>(view, name)).find(Boolean);
}

/** Undefined if the URI is not base64 data. */
export function decodeDataUri(uri: string): Bytes | undefined {
  const [start] = /^data:[^,]*;base64,/.exec(uri) ?? [];
  if (!start) return undefined;
  try {
    const text = atob(uri.slice(start.length));
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    throw damaged('a data URI is not in base64');
  }
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
