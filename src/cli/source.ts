// Reads what is to be drawn, with the page's own code.
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { errorMessage } from '../gpu/errors.ts';
import { isPreset, type Preset, presetFromJson } from '../io/preset.ts';
import { checkFileSize, readText } from '../io/text.ts';
import { scenes } from '../links/catalogue.ts';
import { keysPassedOver, queryIn, readLink } from '../links/link.ts';
import { quote } from '../model/params.ts';
import { parseColour } from '../render/colour.ts';
import { describeContent } from '../render/state.ts';
import { fileFault } from './failure.ts';
import { tell } from './terminal.ts';

const LINK_EXAMPLE = "'?scene=swarm&count=1e6&t=3'";

export async function readSource(source: string): Promise<Preset> {
  if (existsSync(source)) return readPreset(source);
  const text = source.trim();
  if (text.includes('?')) return readQuery(text.slice(text.indexOf('?')));
  if (/^\w+=/.test(text) && !text.endsWith('.json')) return readQuery(`?${text}`);
  if (/^https?:\/\//i.test(text)) {
    throw new Error(`This link has no query, such as ${LINK_EXAMPLE}. Nothing is downloaded from a link.`);
  }
  throw new Error(`There is no file "${source}". Give a preset's file, or a link such as ${LINK_EXAMPLE}.`);
}

/** The page draws what it can of a bad link. A script would not see that, so here it is refused. */
function readQuery(text: string): Preset {
  const query = queryIn(new URL(text, 'file:///'));
  const { state, problems } = readLink(query, undefined, parseColour);
  if (new URLSearchParams(query).get('kept')) {
    problems.push('Its path was too big to travel in it, and is kept in a browser. Save the preset there.');
  }
  if (problems.length > 0)
    throw new Error(['Could not open the link.', ...problems.map(errorMessage)].join(' '));
  const unknown = keysPassedOver(query);
  if (unknown.length > 0) tell(`Passing over the link's unknown keys: ${unknown.map(quote).join(', ')}.`);
  return state;
}

async function readPreset(file: string): Promise<Preset> {
  try {
    const found = await stat(file);
    if (found.isDirectory() || found.isCharacterDevice()) throw new Error('It is not a file.');
    checkFileSize(found.size);
    const text = await readText(new Blob([await readFile(file)]));
    if (!isPreset(text)) throw new Error('It is not a preset. "Save preset" on the page writes one.');
    const preset = presetFromJson(text, scenes, parseColour);
    // A scene can refuse values that are each in range.
    describeContent(preset.scene, preset.params);
    return preset;
  } catch (error) {
    throw new Error(`Could not open "${file}". ${fileFault(error)}`);
  }
}
