import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { LOOK, type Look } from '../model/look.ts';
import { allClouds } from '../model/picture.ts';
import { addBackground } from './background.ts';
import { addControl } from './control.ts';
import { addFolder } from './folder.ts';
import { showsInk } from './ink.ts';
import { addPalette } from './palette.ts';

const ROWS = {
  blend: {
    ...LOOK.blend,
    label: 'Blend',
    hint: 'Light adds up, and ink covers. Auto takes ink on a light background',
  },
  exposure: {
    ...LOOK.exposure,
    label: 'Exposure',
    unit: 'stops',
    sliderRange: { min: -4, max: 4 },
    hint: 'Each stop doubles the light or the ink. 0 is automatic',
  },
  bloom: { ...LOOK.bloom, label: 'Bloom', hint: 'The halo round bright markers' },
  aperture: {
    ...LOOK.aperture,
    label: 'Aperture',
    hint: 'Blurs what is nearer or farther than the focus. 0 is off. Above that, click or tap markers to focus on them',
  },
  focus: {
    ...LOOK.focus,
    label: 'Focus',
    slider: 'log',
    sliderRange: { min: 0.25, max: 4 },
    hint: "The distance that is sharp, where 1 is the camera's target. Click or tap markers to focus on them",
  },
  shutter: {
    ...LOOK.shutter,
    label: 'Shutter',
    unit: 's',
    sliderRange: { min: 0, max: 0.5 },
    hint: 'Blurs markers along their motion over this time. 0 is off',
  },
  spin: {
    ...LOOK.spin,
    label: 'Spin',
    unit: 's',
    sliderRange: { min: 0, max: 120 },
    hint: 'The time for one turn of the camera round its target. 0 is off',
  },
} as const;

export interface LookActions {
  setLook(changes: Partial<Look>): unknown;
  setBackground(css: string | null): unknown;
}

/** The Look and Camera folders, whose rows show only where they have an effect. Returns the function that brings them up to date. */
export function addLook(
  pane: FolderApi,
  engine: Engine,
  actions: LookActions,
  showsBackground = (): boolean => true,
): () => void {
  const addRow = (folder: FolderApi, name: keyof typeof ROWS): ((isShown: boolean) => void) => {
    const control = addControl(folder, name, ROWS[name], {
      get: () => engine.look[name],
      set: (value) => actions.setLook({ [name]: value }),
    });
    return (isShown) => {
      control.setHidden(!isShown);
      control.refresh();
    };
  };
  const look = addFolder(pane, { title: 'Look' });
  const palette = addPalette(look, engine, (palette) => actions.setLook({ palette }));
  const background = addBackground(look, engine, (css) => actions.setBackground(css));
  const [blend, exposure, bloom] = (['blend', 'exposure', 'bloom'] as const).map((name) =>
    addRow(look, name),
  );
  const camera = addFolder(pane, { title: 'Camera' });
  const [aperture, focus, shutter, spin] = (['aperture', 'focus', 'shutter', 'spin'] as const).map((name) =>
    addRow(camera, name),
  );

  return () => {
    const hasCloud = allClouds(engine.picture).length > 0;
    const hasMarkers = hasCloud || engine.picture.palette !== undefined;
    look.hidden = !hasMarkers && !showsBackground();
    palette(hasMarkers);
    background(showsBackground());
    blend(hasMarkers);
    exposure(hasMarkers);
    bloom(hasMarkers && !showsInk(engine));
    aperture(hasCloud);
    focus(hasCloud && engine.look.aperture > 0);
    shutter(hasCloud);
    spin(true);
  };
}
