// Reads what is to be drawn, with the page's own code.
import { existsSync, openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { errorMessage } from '../gpu/errors.ts';
import { parseTracks } from '../io/parse-tracks.ts';
import { type Preset, presetFromJson, readPresetText } from '../io/preset.ts';
import { isSavedTracks, readSavedTracks } from '../io/saved-tracks/file.ts';
import { AmbiguousTracksError } from '../io/tracks/ambiguous.ts';
import type { ParsedTracks } from '../io/tracks/options.ts';
import { scenes } from '../links/catalogue.ts';
import { keysPassedOver, queryIn, readLink } from '../links/link.ts';
import { quote } from '../model/params.ts';
import { parseColour } from '../render/colour.ts';
import { describeContent } from '../render/state.ts';
import { fileFault } from './failure.ts';
import { tell } from './terminal.ts';

const LINK_EXAMPLE = "'?scene=swarm&count=1e6&t=3'";

/** `tracksFile` gives the data for the scene `tracks`, in place of any that the source has. */
export async function readSource(source: string, tracksFile?: string): Promise<Preset> {
  const tracks = tracksFile === undefined ? undefined : await readTracks(tracksFile);
  const preset = await readLinkOrFile(source, tracks);
  if (tracks && preset.params.data !== tracks)
    throw new Error(
      `--tracks needs the scene tracks, and this is the ${preset.scene.name}. Try '?scene=tracks&t=10'.`,
    );
  return preset;
}

async function readLinkOrFile(source: string, tracks?: ParsedTracks): Promise<Preset> {
  if (existsSync(source)) return readPreset(source, tracks);
  const text = source.trim();
  if (text.includes('?')) return readQuery(text.slice(text.indexOf('?')), tracks);
  if (/^\w+=/.test(text) && !text.endsWith('.json')) return readQuery(`?${text}`, tracks);
  if (/^https?:\/\//i.test(text)) {
    throw new Error(`This link has no query, such as ${LINK_EXAMPLE}. Nothing is downloaded from a link.`);
  }
  throw new Error(`There is no file "${source}". Give a preset's file, or a link such as ${LINK_EXAMPLE}.`);
}

/** The page draws what it can of a bad link. A script would not see that, so here it is refused. */
function readQuery(text: string, tracks?: ParsedTracks): Preset {
  const query = queryIn(new URL(text, 'file:///'));
  const keys = new URLSearchParams(query);
  const params = tracks && { data: tracks, ...(!keys.has('up') && { up: tracks.up }) };
  const { state, problems } = readLink(
    query,
    (scene) => (scene === scenes.tracks ? { params } : {}),
    parseColour,
  );
  if (keys.get('kept') && !tracks) {
    problems.push(
      state.scene === scenes.tracks
        ? 'Its tracks are kept in a browser. Use "Save file" there, or give their file with --tracks.'
        : 'Its path was too big to travel in it, and is kept in a browser. Save the preset there.',
    );
  }
  if (problems.length > 0)
    throw new Error(['Could not open the link.', ...problems.map(errorMessage)].join(' '));
  const unknown = keysPassedOver(query);
  if (unknown.length > 0) tell(`Passing over the link's unknown keys: ${unknown.map(quote).join(', ')}.`);
  return state;
}

async function readPreset(file: string, tracks?: ParsedTracks): Promise<Preset> {
  try {
    const found = await stat(file);
    if (found.isDirectory() || found.isCharacterDevice()) throw new Error('It is not a file.');
    // A pipe can be read only once.
    const blob = found.isFile() ? await openAsBlob(file) : new Blob([await readFile(file)]);
    const saved = (await isSavedTracks(blob)) ? await readSavedTracks(blob) : undefined;
    const text = saved?.preset ?? (await readPresetText(blob));
    if (text === undefined)
      throw new Error(
        'It is not a preset. "Save preset" on the page writes one. A file of tracks goes after --tracks.',
      );
    const preset = presetFromJson(text, scenes, parseColour, tracks ?? saved?.data);
    // A scene can refuse values that are each in range.
    describeContent(preset.scene, preset.params);
    return preset;
  } catch (error) {
    throw new Error(`Could not open "${file}". ${fileFault(error)}`);
  }
}

async function readTracks(file: string): Promise<ParsedTracks> {
  try {
    if (!(await stat(file)).isFile()) throw new Error('It is not a file.');
    const tracks = await parseTracks(new File([await openAsBlob(file)], basename(file)));
    for (const note of tracks.notes) tell(note);
    return tracks;
  } catch (error) {
    if (!(error instanceof AmbiguousTracksError))
      throw new Error(`Could not open "${file}". ${fileFault(error)}`);
    const questions = error.preview.questions.map(({ message }) => message).join(' ');
    throw new Error(
      `Could not open "${file}". ${questions} Open it on the page, and draw what "Save file" writes.`,
    );
  }
}
