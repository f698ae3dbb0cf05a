import { swarm } from '../../src/scenes/index.ts';
import { table } from './timing.js';

const BYTES = { rgba8unorm: 4, r32float: 4, rgba16float: 8, rgba32float: 16, rgba32uint: 16 };

/** A target with no format is the screen. */
const bytesOf = ({ buffer, format = 'rgba8unorm', width, height }) =>
  buffer?.size ?? width * height * BYTES[format];

/**
 * The bytes for each pixel that a frame's passes move, by the file of each. Whatever a pass reads or writes counts
 * once and in full, as if no tile were dark. The markers' own atomics or blending are left out.
 */
export async function countTraffic(backend, { prepare, frame }, pixels) {
  const moved = new Map();
  const note = (name, resources) =>
    moved.set(
      name,
      resources.reduce((sum, resource) => sum + bytesOf(resource) / pixels, moved.get(name) ?? 0),
    );
  let counters;
  const notePass = ({ label, bindings }, target, inputs) => {
    counters ??= inputs.counters;
    const read = bindings.filter(({ kind }) => /^(buffer|floatTexture|uintTexture)$/.test(kind));
    note(label, [target, ...read.map(({ name }) => inputs[name])]);
  };
  const watchers = {
    pass: notePass,
    compute: notePass,
    tiles: (shaders, target, inputs) => notePass(shaders.at(-1), target, inputs),
    present: (shader, width, height, inputs) => notePass(shader, { width, height }, inputs),
  };

  await prepare();
  const names = Object.keys(watchers).filter((name) => backend[name]);
  for (const name of names) {
    const original = backend[name];
    backend[name] = (...rest) => {
      // A pass that is cut into rows counts once.
      if (!(rest[3]?.first > 0)) watchers[name](...rest);
      original.apply(backend, rest);
    };
  }
  await frame(10);
  for (const name of names) delete backend[name];
  if (counters.format === 'rgba32uint')
    throw new Error('The counters were folded, which is not counted here.');
  note('clearing the counters', [counters]);
  return moved;
}

export async function benchTraffic(midge, _three, { width, height }) {
  const moved = await countTraffic(
    midge.backend,
    midge.contender('Midge', swarm, { count: 5e5 }),
    width * height,
  );
  const total = [...moved.values()].reduce((sum, bytes) => sum + bytes);
  return table(
    ['Pass', 'Bytes for each pixel'],
    [...moved, ['in all', total]].map(([name, bytes]) => [name, bytes.toFixed(1)]),
  );
}
