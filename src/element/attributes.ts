// Which key each of a tag's attributes stands for, and what its text means.
import { parsePageColour } from '../engine/css-colour.ts';
import { EMBEDDING } from '../engine/embedding.ts';
import { COMMON_KEYS, PAGE_KEYS, parseKey } from '../links/keys.ts';
import { resemblesAny } from '../links/spelling.ts';
import { checkNames, type Schema } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import type { Scene } from '../model/scene.ts';

/** The text of each key that a tag gives. */
export type Texts = ReadonlyMap<string, string>;

/** Keys whose text needs no parsing. */
const PLAIN_KEYS = ['scene', 'src', 'scrollMorph'];
const TAG_KEYS = [...PLAIN_KEYS, ...COMMON_KEYS, ...Object.keys(EMBEDDING)];

/** For keys whose own name is taken: `style` by HTML, and `focus` by frameworks, which assign the method. */
const PREFIX = /^midge-/;

/** HTML's global attributes, and what frameworks leave in the markup. */
const FOREIGN_ATTRIBUTE = new RegExp(
  '^(on[a-z]{3,}|(data|aria)-.*|item[a-z]+|auto[a-z]+|accesskey|anchor|class|contenteditable|dir|draggable|' +
    'elementtiming|enterkeyhint|exportparts|hidden|id|inert|inputmode|is|key|lang|nonce|part|popover|ref|role|' +
    'slot|spellcheck|tabindex|title|translate|writingsuggestions|xmlns)$',
);

/** HTML lower-cases names, so `colourBy` arrives as `colourby`, and may be written `colour-by`. */
const normaliseName = (name: string): string => name.replace(PREFIX, '').replaceAll('-', '').toLowerCase();

/** A `style` of one word is no CSS, so it is the swarm's. */
export function mayBeKey(name: string, value: string): boolean {
  return name === 'style' ? /^\w+$/.test(value) : !FOREIGN_ATTRIBUTE.test(name) && !PAGE_KEYS.includes(name);
}

/** An attribute that seems meant for a key, and is none of this scene's, stays under its own name. */
export function readAttributes(attributes: Iterable<Pick<Attr, 'name' | 'value'>>, scene?: Scene): Texts {
  const keys = keysFor(scene);
  const longKeys = keys.filter((key) => /[A-Z]/.test(key));
  const texts = new Map<string, string>();
  for (const { name, value } of attributes) {
    if (!mayBeKey(name, value)) continue;
    const key = keys.find((known) => known.toLowerCase() === normaliseName(name));
    // Other libraries' attributes have a hyphen or a similar mark, so such a name counts only if it resembles a long key.
    const looksLikeKey =
      /^[a-z]+$/i.test(name) || PREFIX.test(name) || resemblesAny(normaliseName(name), longKeys);
    if (key || looksLikeKey) texts.set(key ?? name, value);
  }
  return texts;
}

/** The value of a key, or an error that says what it allows. A switch is on if it is merely there. */
export function parseAttribute(scene: Scene, key: string, text: string): unknown {
  checkNames('attribute', [key], keysFor(scene));
  if (PLAIN_KEYS.includes(key)) return text.trim();
  const embedding: Schema = EMBEDDING;
  const isToggle = key === 'play' || (embedding[key] ?? scene.params[key])?.kind === 'toggle';
  const spelt = isToggle && text === '' ? '1' : text;
  return key in embedding
    ? parseValue(key, embedding[key], spelt)
    : parseKey(scene, key, spelt, parsePageColour);
}

function keysFor(scene?: Scene): string[] {
  return [...Object.keys(scene?.params ?? {}), ...TAG_KEYS];
}
