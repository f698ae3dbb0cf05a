import { lstatSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { chooseLods, DEFAULT_TEXTURE_SIZE, levelParam } from '../io/export/lod-options.ts';
import { checkExportCount, MOST_TRIANGLES } from '../io/export/mesh.ts';
import { type ExportOptions, MILLIMETRES, SIDE } from '../io/export/options.ts';
import { checkValue, choice, formatNumber, integer, type NumberParam, type Values } from '../model/params.ts';
import type { Lods, Mesh } from '../model/readers.ts';
import type { Scene } from '../model/scene.ts';
import { describeContent } from '../render/state.ts';
import * as scenes from '../scenes/index.ts';
import type { Arguments, Command } from './command.ts';
import { ADAPTER_OPTION, installDawn } from './dawn.ts';
import { fileExtension, nameMesh } from './file-names.ts';
import { parseNumberList } from './number-list.ts';
import { Output } from './output.ts';
import { DEFAULT_PRESET, type Planet, readPlanet } from './planet-source.ts';
import { showProgress, tell } from './terminal.ts';
import { withRenderer } from './with-renderer.ts';

const planet: Scene = scenes.planet;
const FORMAT = choice(['glb', 'stl'], { default: 'glb' });

const PLAIN_LEVEL = integer({ default: 0, min: 0, max: (planet.params.level as NumberParam).max });

type Format = typeof FORMAT.default;

/** How each seed is exported. */
interface MeshSettings {
  readonly params: Values;
  readonly format: Format;
  readonly options: ExportOptions;
}

interface Job extends MeshSettings, Planet {
  readonly rocks: readonly { readonly seed: number; readonly file: string }[];
  readonly output: Output;
  readonly mayReplace: boolean;
}

export const meshes: Command = {
  summary: 'Writes asteroids or planets, one for each seed, as GLB files for games or as STL files.',
  operands: ['OUT'],
  options: {
    seeds: { value: 'LIST', help: 'the seeds, such as 1-20,35 (default: the one seed of --from)' },
    from: {
      value: 'SOURCE',
      help: `the planet to vary: a preset's name or file, or a link (default: ${DEFAULT_PRESET})`,
    },
    levels: { value: 'LIST', help: 'the levels of detail. Each has 8 × 4^level triangles (default: 4,3,2)' },
    'texture-size': {
      value: 'N',
      help: `the side of the largest maps, in pixels (default: ${DEFAULT_TEXTURE_SIZE})`,
    },
    plain: { help: 'write a GLB of one level, with vertex colours and no maps' },
    format: { value: 'NAME', help: 'glb or stl (default: the extension of OUT, or glb)' },
    millimetres: { value: 'N', help: 'the length of the longest side of an STL' },
    force: { help: 'replace files that exist' },
    'skip-existing': { help: 'keep files that exist, and write the rest' },
    adapter: ADAPTER_OPTION,
    quiet: { help: 'show no progress' },
  },
  notes: `OUT is a folder, or a name that ends in .glb or .stl. It can have %04d or #### for the seed.
If any of the files exists, nothing is written, unless you give --force or --skip-existing.
The presets are: ${Object.keys(planet.presets ?? {}).join(', ')}. Put a link in quotes.

Examples:
  midge meshes rocks/ --seeds 1-20
  midge meshes 'rocks/pebble-##.glb' --seeds 1-20 --levels 3,2 --texture-size 256
  midge meshes earth.glb --from '?scene=planet&seed=7' --levels 5,4,3 --texture-size 2048
  midge meshes prints/ --seeds 3,8 --format stl --levels 7 --millimetres 60

Exit status: 0 written, 1 failed while baking or writing, 2 bad input or output,
3 no Dawn or no adapter, 5 the device was lost, 130 interrupted.`,

  async plan(given) {
    const [out] = given.operands;
    if (given.has('force') && given.has('skip-existing'))
      throw new Error('Give --force or --skip-existing, not both.');
    const source = await readPlanet(given.text('from'));
    const settings = readSettings(given, readFormat(given, out), source.params);
    const { params, format } = settings;
    const seeds = readList(given, 'seeds', planet.params.seed as NumberParam) ?? [Number(params.seed)];
    const all = seeds.map((seed) => ({
      seed,
      file: nameMesh(out, `${params.kind}.${format}`, seed, given.has('seeds')),
    }));
    const rocks = given.has('skip-existing') ? all.filter(({ file }) => !isTaken(file)) : all;
    const files = rocks.map(({ file }) => file);
    const isQuiet = given.has('quiet');
    if (files.length === 0) return async () => (isQuiet ? undefined : tell('All the files exist already.'));
    const output = await Output.check(files, { makesFolder: true });
    const mayReplace = given.has('force');
    if (!mayReplace) refuseExisting(files);

    return async (signal) => {
      await installDawn(given.text('adapter'));
      const adapter = await write(
        { ...settings, look: source.look, rocks, output, mayReplace },
        signal,
        isQuiet,
      );
      const written =
        files.length > 1 ? `${formatNumber(files.length)} files, ${files[0]} to ${files.at(-1)}` : files[0];
      const skipped = all.length > rocks.length ? ` Skipped ${formatNumber(all.length - rocks.length)}.` : '';
      if (!isQuiet) tell(`Wrote ${written}, on ${adapter}.${skipped}`);
    };
  },
};

function readFormat(given: Arguments, out: string): Format {
  const ending = fileExtension(out);
  if (ending !== undefined && !FORMAT.options.includes(ending as Format))
    throw new Error(`OUT must end in .glb or .stl, or be a folder. "${out}" is neither.`);
  const format = checkValue('--format', FORMAT, given.text('format') ?? ending ?? FORMAT.default);
  if (ending && ending !== format) throw new Error(`--format is ${format}, but OUT ends in .${ending}.`);
  return format;
}

function readList(given: Arguments, option: string, param: NumberParam): number[] | undefined {
  return given.has(option) ? parseNumberList(`--${option}`, param, given.texts(option).join()) : undefined;
}

function readSettings(given: Arguments, format: Format, params: Values): MeshSettings {
  if (format !== 'stl' && given.has('millimetres')) throw new Error('--millimetres is only for an STL.');
  const isPlain = format === 'stl' || given.has('plain');
  return isPlain ? readPlainSettings(given, format, params) : readBakedSettings(given, params);
}

function readPlainSettings(given: Arguments, format: Format, source: Values): MeshSettings {
  const subject = format === 'stl' ? 'An STL' : 'A plain GLB';
  if (given.has('texture-size')) throw new Error(`${subject} has no maps, so it takes no --texture-size.`);
  const [level, ...more] = readList(given, 'levels', PLAIN_LEVEL) ?? [];
  if (more.length > 0) throw new Error(`${subject} holds one level, so give --levels just one.`);
  const params = { ...source, level: level ?? source.level };
  checkExportCount('A mesh', describeMesh(params).indices.records, MOST_TRIANGLES, 'triangles');
  return { params, format, options: { millimetres: given.number('millimetres', MILLIMETRES) } };
}

function readBakedSettings(given: Arguments, source: Values): MeshSettings {
  // A bake builds its own levels, so the picture's may as well be the cheapest.
  const params = { ...source, level: 0 };
  const lods = describeMesh(params).lods as Lods;
  const options = chooseLods(lods, {
    levels: readList(given, 'levels', levelParam(lods)),
    textureSize: given.number('texture-size', SIDE),
  });
  return { params, format: 'glb', options };
}

function describeMesh(params: Values): Mesh {
  return describeContent(planet, params).picture.mesh as Mesh;
}

/** A symbolic link counts, even if it leads nowhere. */
function isTaken(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

function refuseExisting(files: readonly string[]): void {
  const [first, ...more] = files.filter(isTaken);
  if (!first) return;
  const subject =
    more.length > 0 ? `"${first}" and ${formatNumber(more.length)} more exist` : `"${first}" exists`;
  throw new Error(`${subject} already. Give --force to replace what exists, or --skip-existing to keep it.`);
}

/** Resolves to the adapter's name. */
async function write(job: Job, signal: AbortSignal, isQuiet: boolean): Promise<string> {
  const { params, look, format, options, rocks, output } = job;
  const setup = {
    scene: planet,
    params: { ...params, seed: rocks[0].seed },
    look,
    width: 1,
    height: 1,
    signal,
  };
  try {
    return await withRenderer(setup, 'Try a smaller texture size or level.', async (renderer) => {
      for (const [index, { seed, file }] of rocks.entries()) {
        const text = `Making ${file}, ${formatNumber(index + 1)} of ${formatNumber(rocks.length)}`;
        const onProgress = (done: number): void => {
          if (!isQuiet) showProgress((index + done) / rocks.length, text);
        };
        await renderer.set({ seed });
        const mesh = await renderer.export(format, {
          ...options,
          name: basename(file, extname(file)),
          onProgress,
        });
        const bytes = new Uint8Array(await mesh.arrayBuffer());
        // A batch can take long enough for a file to turn up meanwhile.
        if (!job.mayReplace) refuseExisting([file]);
        await output.write(file, bytes);
        await output.commit();
      }
    });
  } finally {
    await output.discard();
  }
}
