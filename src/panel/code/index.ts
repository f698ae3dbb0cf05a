// The rows of the scene `code` that come from its uniforms. They are loaded with that scene.
import type { FolderApi } from 'tweakpane';
import type { Engine } from '../../engine/engine.ts';
import type { Program } from '../../scenes/code/program.ts';
import type { Setting } from '../../scenes/code/settings.ts';
import { readUniforms, settingValue, withSetting } from '../../scenes/code/uniforms.ts';
import { addFolder, removeRow } from '../folder.ts';
import type { SetParams } from '../params.ts';
import { addSettingRows, type SettingSource } from './setting-rows.ts';

/** Adds a folder for them to that of the scene's other rows. Returns the function that brings it up to date. */
export function addUniformRows(parent: FolderApi, engine: Engine, set: SetParams): () => void {
  const { scene } = engine;
  const folder = addFolder(parent, { title: 'Uniforms' });
  /** What the last change asks for, until it has been made. The next one builds on it. */
  let requested: string | undefined;
  // A row can be asked once more after its scene has gone.
  const uniforms = (): string => (scene === engine.scene ? String(engine.params.uniforms) : '');
  const change = async (text: string): Promise<void> => {
    requested = text;
    try {
      await set({ uniforms: text });
    } finally {
      if (requested === text) requested = undefined;
    }
  };
  const sourceFor = (setting: Setting): SettingSource => ({
    get: () => settingValue(setting, readUniforms(uniforms())),
    set(update) {
      const text = requested ?? uniforms();
      return change(withSetting(text, setting, update(settingValue(setting, readUniforms(text)))));
    },
  });

  let shown = '';
  let refreshers: (() => void)[] = [];
  return () => {
    const settings = (engine.details.code as Program | undefined)?.settings;
    // Rows stay while new code compiles, and through edits that leave the uniforms alone.
    if (settings && JSON.stringify(settings) !== shown) {
      shown = JSON.stringify(settings);
      for (const row of folder.children) removeRow(folder, row);
      refreshers = settings.flatMap((setting) => addSettingRows(folder, setting, sourceFor(setting)));
    }
    folder.hidden = refreshers.length === 0 || (!settings && engine.params.running !== null);
    for (const refresh of refreshers) refresh();
  };
}
