// Reads what is to be drawn, with the page's own code.
import { existsSync, openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { errorMessage } from '../gpu/errors.ts';
import { createShape } from '../io/create-shape.ts';
import { parseTracks } from '../io/parse-tracks.ts';
import { joinTargets, type Preset, presetFromJson } from '../io/preset.ts';
import { readSavedWork } from '../io/saved-file/index.ts';
import { AmbiguousTracksError } from '../io/tracks/ambiguous.ts';
import type { ParsedTracks } from '../io/tracks/options.ts';
import { loadAllScenes } from '../links/catalogue.ts';
import { keysPassedOver, queryIn, readLink } from '../links/link.ts';
import { quote } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import type { Shape } from '../model/shape.ts';
import { parseColour } from '../render/colour.ts';
import { describeContent } from '../render/state.ts';
import { describeFileError } from './failure.ts';
import { tell } from './terminal.ts';

const scenes = await loadAllScenes();

const LINK_EXAMPLE = "'?scene=swarm&count=1e6&t=3'";

/** What the options give a scene, in place of any that the source has. */
interface Given {
  readonly tracks?: ParsedTracks;
  readonly targets?: Shape[];
}

export async function readSource(
  source: string,
  tracksFile?: string,
  shapeFiles: readonly string[] = [],
): Promise<Preset> {
  const tracks = tracksFile === undefined ? undefined : await readTracks(tracksFile);
  const targets = shapeFiles.length > 0 ? await Promise.all(shapeFiles.map(readShape)) : undefined;
  const preset = await readLinkOrFile(source, { tracks, targets });
  const { scene, params } = preset;
  if (tracks && params.data !== tracks)
    throw new Error(
      `--tracks needs the scene tracks, and this is the ${scene.name}. Try '?scene=tracks&t=10'.`,
    );
  if (targets && scene !== scenes.shapes)
    throw new Error(`--shape needs the scene shapes, and this is the ${scene.name}. Try '?scene=shapes'.`);
  return preset;
}

async function readLinkOrFile(source: string, given: Given): Promise<Preset> {
  if (existsSync(source)) return readPreset(source, given);
  const text = source.trim();
  if (text.includes('?')) return readQuery(text.slice(text.indexOf('?')), given);
  if (/^\w+=/.test(text) && !text.endsWith('.json')) return readQuery(`?${text}`, given);
  if (/^https?:\/\//i.test(text)) {
    throw new Error(`This link has no query, such as ${LINK_EXAMPLE}. Nothing is downloaded from a link.`);
  }
  throw new Error(`There is no file "${source}". Give a preset's file, or a link such as ${LINK_EXAMPLE}.`);
}

/** The page draws what it can of a bad link. A script would not see that, so here it is refused. */
function readQuery(text: string, { tracks, targets }: Given): Preset {
  const query = queryIn(new URL(text, 'file:///'));
  const keys = new URLSearchParams(query);
  const params = tracks && { data: tracks, ...(!keys.has('up') && { up: tracks.up }) };
  const givenTo = (scene: Scene) => {
    if (scene === scenes.tracks) return { params };
    return scene === scenes.shapes && targets ? { params: { targets } } : {};
  };
  const { state, problems } = readLink(query, givenTo, parseColour);
  if (keys.get('kept') && !tracks && !targets) problems.push(describeKept(state.scene));
  if (problems.length > 0)
    throw new Error(['Could not open the link.', ...problems.map(errorMessage)].join(' '));
  const unknown = keysPassedOver(query);
  if (unknown.length > 0) tell(`Passing over the link's unknown keys: ${unknown.map(quote).join(', ')}.`);
  return state;
}

function describeKept(scene: Scene): string {
  if (scene === scenes.tracks)
    return 'Its tracks are kept in a browser. Use "Save file" there, or give their file with --tracks.';
  if (scene === scenes.shapes)
    return 'Its shapes are kept in a browser. Use "Save file" there, or give their files with --shape.';
  return 'Its path was too big to travel in it, and is kept in a browser. Save the preset there.';
}

async function readPreset(file: string, { tracks, targets }: Given): Promise<Preset> {
  try {
    const found = await stat(file);
    if (found.isDirectory() || found.isCharacterDevice()) throw new Error('It is not a file.');
    // A pipe can be read only once.
    const blob = found.isFile() ? await openAsBlob(file) : new Blob([await readFile(file)]);
    const saved = await readSavedWork(blob);
    if (!saved)
      throw new Error(
        'It is not a preset. "Save preset" on the page writes one. A file of tracks goes after --tracks, and a shape after --shape.',
      );
    let preset = presetFromJson(saved.preset, scenes, parseColour, tracks ?? saved.tracks?.data);
    if (preset.scene === scenes.shapes && (targets || saved.targets))
      preset = await joinTargets(preset, async (font) => targets ?? createShapes(saved.targets ?? [], font));
    // A scene can refuse values that are each in range.
    describeContent(preset.scene, preset.params);
    return preset;
  } catch (error) {
    throw new Error(`Could not open "${file}". ${describeFileError(error)}`);
  }
}

function createShapes(sources: readonly (string | File)[], font: string): Promise<Shape[]> {
  return Promise.all(
    sources.map((source) => createShape(typeof source === 'string' ? { text: source, font } : source)),
  );
}

async function readShape(file: string): Promise<Shape> {
  const opened = await openFile(file).catch((error) => {
    throw new Error(`Could not open "${file}". ${describeFileError(error)}`);
  });
  return createShape(opened);
}

async function openFile(file: string): Promise<File> {
  if (!(await stat(file)).isFile()) throw new Error('It is not a file.');
  return new File([await openAsBlob(file)], basename(file));
}

async function readTracks(file: string): Promise<ParsedTracks> {
  try {
    const tracks = await parseTracks(await openFile(file));
    for (const note of tracks.notes) tell(note);
    return tracks;
  } catch (error) {
    if (!(error instanceof AmbiguousTracksError))
      throw new Error(`Could not open "${file}". ${describeFileError(error)}`);
    const questions = error.preview.questions.map(({ message }) => message).join(' ');
    throw new Error(
      `Could not open "${file}". ${questions} Open it on the page, and draw what "Save file" writes.`,
    );
  }
}
