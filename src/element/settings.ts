import { DEFAULT_SCENE } from '../links/keys.ts';
import type { Values } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import { parseAttribute, readAttributes, type Texts } from './attributes.ts';
import { SourceFiles } from './files.ts';
import { fit } from './fit.ts';
import { loadScene, type SceneName } from './scenes.ts';

/** What a change of attributes asks of an engine. */
export interface Update {
  readonly scene: Scene;
  /** Whether the scene starts anew, so that `params` are changes to its defaults. */
  readonly isNewScene: boolean;
  readonly params: Values;
  /** The keys that have changed. */
  readonly changed: ReadonlySet<string>;
  /** The last good value of each key that the tag has. */
  readonly values: Readonly<Record<string, unknown>>;
  /** The scene forgets its work unless this is held until the parameters are set. */
  readonly prepared: unknown;
}

interface Shown {
  readonly scene: Scene;
  readonly params: Values;
}

/** Remembers what a tag said last, so that only what has changed reaches the engine. */
export class Settings {
  private texts: Texts = new Map();
  private values: Record<string, unknown> = {};
  /** Parameters that did not fit with the others. A change to those may make room for them. */
  private clashing: Values = {};
  private readonly files: SourceFiles;

  constructor(
    private readonly host: Element,
    private readonly report: (problem: unknown) => void,
  ) {
    this.files = new SourceFiles(host);
  }

  /**
   * Each bad value is reported, and the rest still count. This rejects if a scene cannot start as the tag asks, or if
   * `signal` aborts. Nothing is remembered then, so the next call asks for it all again.
   */
  async read(shown: Shown | undefined, signal: AbortSignal): Promise<Update> {
    const attributes = Array.from(this.host.attributes, ({ name, value }) => ({ name, value }));
    const sceneText = readAttributes(attributes).get('scene');
    const isSameScene = shown && sceneText === this.texts.get('scene');
    const scene: Scene = isSameScene
      ? shown.scene
      : await loadScene((sceneText?.trim() ?? DEFAULT_SCENE) as SceneName);
    const isNewScene = scene !== shown?.scene;
    const texts = readAttributes(attributes, scene);
    const problems: unknown[] = [];

    const isSceneBound = (key: string): boolean => key in scene.params || ['camera', 'src'].includes(key);
    const values = { ...this.values };
    const changed = new Set<string>();
    for (const key of new Set([...texts.keys(), ...this.texts.keys()])) {
      const text = texts.get(key);
      const isReadAnew = isNewScene && (isSceneBound(key) || key in (shown?.scene.params ?? {}));
      if (isReadAnew) delete values[key];
      else if (text === this.texts.get(key)) continue;
      try {
        values[key] = text === undefined ? undefined : parseAttribute(scene, key, text);
        changed.add(key);
      } catch (problem) {
        problems.push(problem);
      }
    }

    const asked: Record<string, unknown> = {};
    for (const key of changed) if (key in scene.params) asked[key] = values[key] ?? scene.params[key].default;
    const mixesWords =
      values.src && 'targets' in scene.params && (changed.has('text') || changed.has('font'));
    if (mixesWords || (changed.has('src') && (values.src || !isNewScene))) {
      try {
        Object.assign(asked, await this.files.read(scene, values, signal));
      } catch (problem) {
        // Or a sample would stand in for the site's own data.
        if (isNewScene && ('targets' in scene.params || 'data' in scene.params)) throw problem;
        problems.push(problem);
      }
    }

    const waiting = isNewScene ? {} : this.clashing;
    const hasChanges = isNewScene || Object.keys(asked).length > 0;
    const base = isNewScene ? undefined : shown?.params;
    const fitted = hasChanges ? await fit(scene, base, { ...waiting, ...asked } as Values) : undefined;
    signal.throwIfAborted();

    for (const [key, problem] of fitted?.refusals ?? []) if (key in asked) problems.push(problem);
    for (const problem of problems) this.report(problem);
    this.texts = texts;
    this.values = values;
    this.clashing = fitted?.refused ?? waiting;
    return { scene, isNewScene, changed, values, params: fitted?.params ?? {}, prepared: fitted?.prepared };
  }
}
