// The editor's style. It is in a shadow root, which the page's style sheets do not reach but its variables do.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#8f9bbd' },
  { tag: tags.keyword, color: '#d3a4ff' },
  { tag: tags.typeName, color: '#6fe3c8' },
  { tag: tags.number, color: '#ffc46b' },
  { tag: [tags.function(tags.variableName), tags.standard(tags.variableName)], color: 'var(--accent)' },
  { tag: tags.punctuation, color: 'var(--dim)' },
]);

const LAYOUT = EditorView.theme(
  {
    '&': { height: '100%' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      fontFamily: 'ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
      lineHeight: '1.55',
      overscrollBehavior: 'contain',
      scrollbarWidth: 'thin',
    },
    '.cm-content': { padding: '8px 0', caretColor: 'var(--accent)' },
    // The rest of a wrapped line is indented.
    '.cm-line': { paddingLeft: 'calc(3ch + 6px)', textIndent: '-3ch' },
    '.cm-content ::selection': { background: 'rgb(95 160 255 / 35%)' },
    '.cm-gutters': { border: 'none', background: 'var(--surface)', color: '#7d88aa' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 6px 0 10px' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: 'rgb(160 180 255 / 7%)' },
    '&.cm-focused .cm-activeLineGutter': { color: 'var(--ink)' },
    '&.cm-focused .cm-matchingBracket': { background: 'var(--button-hover)' },
    '.cm-line.mistaken': { background: 'rgb(255 110 90 / 13%)', boxShadow: 'inset 2px 0 var(--mistake)' },
    '.mistake': { textDecoration: 'underline wavy var(--mistake)', textDecorationSkipInk: 'none' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '5px', background: 'var(--field)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxWidth: 'min(460px, 92vw)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--button-hover)' },
    '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
    '.cm-completionDetail': { color: '#b9c2da', fontStyle: 'normal' },
    '.cm-tooltip.cm-completionInfo': { maxWidth: '280px' },
  },
  { dark: true },
);

export const theme = [LAYOUT, syntaxHighlighting(COLOURS)];
