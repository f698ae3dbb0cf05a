// Tints the line of a mistake, and underlines its place. The mark moves with the text until the next one is set.
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { ShaderError } from '../../compiler/shader-error.ts';
import { clamp } from '../../model/params.ts';

export type Place = Pick<ShaderError, 'line' | 'column' | 'length'>;

export const markMistake = StateEffect.define<Place | undefined>();

export function rangeOf(doc: Text, { line, column, length }: Place): { from: number; to: number } {
  const { from: min, to: max } = doc.line(clamp(line, { min: 1, max: doc.lines }));
  // What is missing at the end of a line is marked on its last character.
  const from = Math.max(Math.min(min + column - 1, max - 1), min);
  return { from, to: Math.min(from + length, max) };
}

function decorate(doc: Text, place?: Place): DecorationSet {
  if (!place) return Decoration.none;
  const { from, to } = rangeOf(doc, place);
  const line = Decoration.line({ class: 'mistaken' }).range(doc.lineAt(from).from);
  return Decoration.set(
    from < to ? [line, Decoration.mark({ class: 'mistake' }).range(from, to)] : line,
    true,
  );
}

export const mistakeMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markMistake));
    return effect ? decorate(newDoc, effect.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
