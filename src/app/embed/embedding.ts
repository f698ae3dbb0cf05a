import { pathToCsv } from '../../io/paths/csv.ts';
import { isBuiltIn, loadedScenes, sharesPath } from '../../links/catalogue.ts';
import { fitsInLink, writeLink } from '../../links/link.ts';
import { captionFor } from '../captions.ts';
import type { Keepers } from '../saved/keepers.ts';
import { capturePreset } from '../work/presets.ts';
import { isWords, listWithFiles } from '../work/shapes.ts';
import { tracksIn } from '../work/tracks.ts';
import type { Workspace } from '../work/workspace.ts';

/** In the tag's `text`, it stands for the next file. */
const NEXT_FILE = '*';
const PAUSED =
  'The picture is paused, so the tag stays at this moment. Remove the attribute t to let it play.';
const RUNS_AT_ONCE =
  'The tag runs this code at once for every visitor, with no Run button, and fetches the compiler to do so. Save project gives a site that needs no compiler.';

interface Needs {
  /** For `src`. Two with one name are the same file. */
  readonly files: readonly File[];
  /** It takes the place of the link's own, and null takes that out. */
  readonly text?: string | null;
  readonly warnings: readonly string[];
}

/** What a tag needs to show what is on screen. A playing picture starts from its beginning. */
export function describeEmbedding(
  workspace: Workspace,
  keepers: Keepers,
): Needs & { query: string; description: string } {
  const { engine } = workspace;
  if (!isBuiltIn(engine.scene)) throw new Error("A script's own scene cannot be embedded with a tag.");
  const state = { ...capturePreset(engine), playsFrom: undefined, backend: engine.device.choice };
  const needs = findNeeds(workspace, keepers);
  const warnings = engine.playing ? needs.warnings : [...needs.warnings, PAUSED];
  return {
    ...needs,
    warnings,
    description: altText(workspace),
    query: writeLink({ ...state, showsUi: true }),
  };
}

function altText({ engine, work }: Workspace): string {
  if (engine.scene !== loadedScenes.shapes) return captionFor(engine.scene.name, engine.params).text;
  const { targets, text } = engine.params;
  const list = targets ? listWithFiles(work) : String(text).split('|');
  const names = list.map((item) => (isWords(item) ? item : item.name.replace(/\.\w+$/, '')));
  return names
    .filter((name) => name.trim())
    .join(', ')
    .replace(/\n|\\n/g, ' ');
}

function findNeeds({ engine, work }: Workspace, keepers: Keepers): Needs {
  const sources = engine.scene === loadedScenes.shapes && keepers.shapes.sourcesOf(listWithFiles(work));
  if (sources) {
    const text = sources.map((source) => (isWords(source) ? escapeWords(source) : NEXT_FILE)).join('|');
    const files = withDistinctNames(sources.filter((source) => source instanceof File));
    return { files, text: sources.some(isWords) ? text : null, warnings: [] };
  }
  const data = engine.scene === loadedScenes.tracks && tracksIn(work);
  if (data) {
    const { source } = keepers.tracks.describe(data);
    if (!source) return { files: [], warnings: ['These tracks have no file, so the tag shows the sample.'] };
    const hasChoices = Object.keys(source.choices).length > 0;
    const lost =
      'A tag cannot hold your choices under Columns, so the element reads the file in its own way.';
    return { files: withDistinctNames(source.files), warnings: hasChoices ? [lost] : [] };
  }
  if (engine.scene.name === 'code') return { files: [], warnings: [RUNS_AT_ONCE] };
  if (sharesPath(engine.scene) && work.path && !fitsInLink(work.path.path))
    return { files: [new File([pathToCsv(work.path.path)], 'path.csv')], warnings: [] };
  return { files: [], warnings: [] };
}

/** A line break before words draws nothing. */
function escapeWords(words: string): string {
  return words === NEXT_FILE ? `\\n${words}` : words;
}

/** Pasted pictures all have one name, and pasted text has none. */
function withDistinctNames(files: readonly File[]): File[] {
  const named = new Map<File, File>();
  const taken = new Set<string>();
  for (const file of new Set(files)) {
    const given = file.name || 'pasted.txt';
    let name = given;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${copy}-${given}`;
    taken.add(name.toLowerCase());
    named.set(file, new File([file], name));
  }
  return files.map((file) => named.get(file) as File);
}
