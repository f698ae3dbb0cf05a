// Reads what is to be drawn, with the page's own code.

import { existsSync, openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { errorMessage } from '../gpu/errors.ts';
import { createShape } from '../io/create-shape.ts';
import { parseTracks } from '../io/parse-tracks.ts';
import { joinTargets, type Preset, presetFromJson } from '../io/preset.ts';
import { readSavedWork } from '../io/saved-file/index.ts';
import { readText } from '../io/text.ts';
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

/** The files that the options name. */
interface SceneFiles {
  readonly tracks?: string;
  readonly shapes?: readonly string[];
  readonly code?: string;
}

/** What those files give a scene, in place of what the link or the preset has. */
interface Given {
  readonly tracks?: ParsedTracks;
  readonly targets?: Shape[];
  readonly code?: string;
}

export async function readSource(source: string, files: SceneFiles = {}): Promise<Preset> {
  const tracks = files.tracks === undefined ? undefined : await readTracks(files.tracks);
  const targets = files.shapes?.length ? await Promise.all(files.shapes.map(readShape)) : undefined;
  const code = files.code === undefined ? undefined : await readCode(files.code);
  const preset = await readLinkOrFile(source, { tracks, targets, code });
  const { scene, params } = preset;
  const requireScene = (option: string, name: string): void => {
    if (scene.name !== name)
      throw new Error(
        `${option} needs the scene ${name}, and this is the ${scene.name}. Try '?scene=${name}&t=10'.`,
      );
  };
  if (tracks) requireScene('--tracks', 'tracks');
  if (targets) requireScene('--shape', 'shapes');
  if (code === undefined) return preset;
  requireScene('--code', 'code');
  return { ...preset, params: { ...params, source: code } };
}

async function readLinkOrFile(source: string, given: Given): Promise<Preset> {
  if (existsSync(source)) return readPreset(source, given).catch(cannotOpen(source));
  const text = source.trim();
  if (text.includes('?')) return readQuery(text.slice(text.indexOf('?')), given);
  if (/^\w+=/.test(text) && !text.endsWith('.json')) return readQuery(`?${text}`, given);
  if (/^https?:\/\//i.test(text)) {
    throw new Error(`This link has no query, such as ${LINK_EXAMPLE}. Nothing is downloaded from a link.`);
  }
  throw new Error(`There is no file "${source}". Give a preset's file, or a link such as ${LINK_EXAMPLE}.`);
}

/** The page draws what it can of a bad link. A script would not see that, so here it is refused. */
function readQuery(text: string, { tracks, targets, code }: Given): Preset {
  const query = queryIn(new URL(text, 'file:///'));
  const keys = new URLSearchParams(query);
  const params = tracks && { data: tracks, ...(!keys.has('up') && { up: tracks.up }) };
  const givenTo = (scene: Scene) => {
    if (scene === scenes.tracks) return { params };
    return scene === scenes.shapes && targets ? { params: { targets } } : {};
  };
  const { state, problems } = readLink(query, givenTo, parseColour);
  if (keys.get('kept') && (tracks ?? targets ?? code) === undefined) problems.push(describeKept(state.scene));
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
  if (scene === scenes.code)
    return 'Its code is kept in a browser. Save the preset there, or give a WGSL file with --code.';
  return 'Its path was too big to travel in it, and is kept in a browser. Save the preset there.';
}

async function readPreset(file: string, { tracks, targets }: Given): Promise<Preset> {
  const found = await stat(file);
  if (found.isDirectory() || found.isCharacterDevice()) throw new Error('It is not a file.');
  // A pipe can be read only once.
  const blob = found.isFile() ? await openAsBlob(file) : new Blob([await readFile(file)]);
  const saved = await readSavedWork(blob);
  if (!saved)
    throw new Error(
      'It is not a preset. "Save preset" on the page writes one. A file of tracks goes after --tracks, a shape after --shape, and WGSL after --code.',
    );
  let preset = presetFromJson(saved.preset, scenes, parseColour, tracks ?? saved.tracks?.data);
  if (preset.scene === scenes.shapes && (targets || saved.targets))
    preset = await joinTargets(preset, async (font) => targets ?? createShapes(saved.targets ?? [], font));
  // A scene can refuse values that are each in range.
  describeContent(preset.scene, preset.params);
  return preset;
}

function createShapes(sources: readonly (string | File)[], font: string): Promise<Shape[]> {
  return Promise.all(
    sources.map((source) => createShape(typeof source === 'string' ? { text: source, font } : source)),
  );
}

async function readShape(file: string): Promise<Shape> {
  return createShape(await openFile(file).catch(cannotOpen(file)));
}

function readCode(file: string): Promise<string> {
  return openFile(file).then(readText).catch(cannotOpen(file));
}

async function openFile(file: string): Promise<File> {
  if (!(await stat(file)).isFile()) throw new Error('It is not a file.');
  return new File([await openAsBlob(file)], basename(file));
}

function cannotOpen(file: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`Could not open "${file}". ${describeFileError(error)}`);
  };
}

async function readTracks(file: string): Promise<ParsedTracks> {
  const tracks = await openFile(file).then(parseTracks).catch(withoutOptionNames).catch(cannotOpen(file));
  for (const note of tracks.notes) tell(note);
  return tracks;
}

/** The library's message names options that the command line does not have. */
function withoutOptionNames(error: unknown): never {
  if (!(error instanceof AmbiguousTracksError)) throw error;
  const questions = error.preview.questions.map(({ message }) => message).join(' ');
  throw new Error(`${questions} Open it on the page, and draw what "Save file" writes.`);
}
