import { element } from '../panel/dom.ts';

/** Strokes on a grid of 20 by 20. */
const ICONS = {
  undo: 'M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  redo: 'm13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3',
  play: 'M6 4v12l10-6z',
  pause: 'M7 4v12m6-12v12',
  stepBack: 'M6 5v10m8-10-5 5 5 5',
  stepOn: 'M14 5v10M6 5l5 5-5 5',
  left: 'M16 10H4m5-5-5 5 5 5',
  right: 'M4 10h12m-5-5 5 5-5 5',
  remove: 'M4 6h12M8 6V4h4v2M6 6l.7 10h6.6L14 6',
  download: 'M10 3v9M6 8l4 4 4-4M4 16h12',
  code: 'm6 6-4 4 4 4m8-8 4 4-4 4M11.5 4l-3 12',
  zoomIn: 'M3 9a6 6 0 1 0 12 0A6 6 0 0 0 3 9m10.5 4.5L17 17M6.5 9h5M9 6.5v5',
  zoomOut: 'M3 9a6 6 0 1 0 12 0A6 6 0 0 0 3 9m10.5 4.5L17 17M6.5 9h5',
};

const SVG = 'http://www.w3.org/2000/svg';

export function iconButton(icon: keyof typeof ICONS, label: string, onclick: () => void): HTMLButtonElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.append(document.createElementNS(SVG, 'path'));
  return setIcon(element('button', { type: 'button', className: 'icon', onclick }, svg), icon, label);
}

export function setIcon(
  button: HTMLButtonElement,
  icon: keyof typeof ICONS,
  label: string,
): HTMLButtonElement {
  button.querySelector('path')?.setAttribute('d', ICONS[icon]);
  return Object.assign(button, { ariaLabel: label, title: label });
}
