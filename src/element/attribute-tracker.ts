import { unlessAborted } from '../gpu/unless-aborted.ts';
import { loadScene, type SceneName } from '../links/catalogue.ts';
import { DEFAULT_SCENE } from '../links/keys.ts';
import type { Value, Values } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import { parseAttribute, readAttributes, type Texts } from './attributes.ts';
import { fitParams } from './fit-params.ts';
import { SrcLoader } from './src-loader.ts';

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

type Changes = Omit<Update, 'params' | 'prepared'>;

interface Shown {
  readonly scene: Scene;
  readonly params: Values;
}

/** The parameters that hold a site's own content. If that fails, the scene's sample must not show in its place. */
const CONTENT = ['text', 'targets', 'data', 'source'];

const hasParam = (scene: Scene | undefined, key: string): boolean => Object.hasOwn(scene?.params ?? {}, key);

/** Remembers what a tag said last, so that only what has changed reaches the engine. */
export class AttributeTracker {
  private texts: Texts = new Map();
  private values: Update['values'] = {};
  /** Parameters that did not fit with the others. A change to those may make room for them. */
  private clashing: Values = {};
  private readonly files: SrcLoader;

  constructor(
    private readonly host: Element,
    private readonly report: (problem: unknown) => void,
  ) {
    this.files = new SrcLoader(host);
  }

  /**
   * Each bad value is reported, and the rest still count. This rejects if a scene cannot start as the tag asks, or if
   * `signal` aborts. Nothing is remembered then, so the next call asks for it all again.
   */
  async read(shown: Shown | undefined, signal: AbortSignal): Promise<Update> {
    const attributes = Array.from(this.host.attributes, ({ name, value }) => ({ name, value }));
    const problems: unknown[] = [];
    const scene = await this.chooseScene(readAttributes(attributes).get('scene'), shown?.scene, problems);
    const texts = readAttributes(attributes, scene);
    const changes = this.parseChanges(texts, scene, shown?.scene, problems);
    const asked = await unlessAborted(signal, this.readParams(changes, problems, signal));

    const { isNewScene } = changes;
    const waiting = isNewScene ? {} : this.clashing;
    const base = isNewScene ? undefined : shown?.params;
    const hasParams = isNewScene || Object.keys(asked).length > 0;
    const fitted = hasParams ? await fitParams(scene, base, { ...waiting, ...asked }) : undefined;
    signal.throwIfAborted();
    const refusedContent = CONTENT.find((key) => fitted?.refusals.has(key));
    if (isNewScene && refusedContent) throw fitted?.refusals.get(refusedContent);

    for (const [key, problem] of fitted?.refusals ?? []) if (key in asked) problems.push(problem);
    for (const problem of problems) this.report(problem);
    this.texts = texts;
    this.values = changes.values;
    this.clashing = fitted?.refused ?? waiting;
    return { ...changes, params: fitted?.params ?? {}, prepared: fitted?.prepared };
  }

  /** A script may have shown another scene, which stays until the attribute changes. */
  private async chooseScene(
    text: string | undefined,
    shown: Scene | undefined,
    problems: unknown[],
  ): Promise<Scene> {
    if (shown && text === this.texts.get('scene')) return shown;
    try {
      return await loadScene((text?.trim() ?? DEFAULT_SCENE) as SceneName);
    } catch (problem) {
      if (!shown) throw problem;
      problems.push(problem);
      return shown;
    }
  }

  private parseChanges(texts: Texts, scene: Scene, shown: Scene | undefined, problems: unknown[]): Changes {
    const isNewScene = scene !== shown;
    const values = { ...this.values };
    const changed = new Set<string>();
    for (const key of new Set([...texts.keys(), ...this.texts.keys()])) {
      const text = texts.get(key);
      const belongsToScene =
        hasParam(scene, key) || hasParam(shown, key) || key === 'camera' || key === 'src';
      if (isNewScene && belongsToScene) delete values[key];
      else if (text === this.texts.get(key)) continue;
      try {
        values[key] = text === undefined ? undefined : parseAttribute(scene, key, text);
        changed.add(key);
      } catch (problem) {
        problems.push(problem);
      }
    }
    return { scene, isNewScene, changed, values };
  }

  private async readParams(changes: Changes, problems: unknown[], signal: AbortSignal): Promise<Values> {
    const { scene, isNewScene, changed, values } = changes;
    const keys = [...changed].filter((key) => hasParam(scene, key));
    const params = Object.fromEntries(
      keys.map((key) => [key, (values[key] as Value) ?? scene.params[key].default]),
    );
    const mixesWords = hasParam(scene, 'targets') && (changed.has('text') || changed.has('font'));
    const readsFiles = values.src ? changed.has('src') || mixesWords : changed.has('src') && !isNewScene;
    if (!readsFiles) return params;
    try {
      return { ...params, ...(await this.files.read(scene, values, signal)) };
    } catch (problem) {
      if (isNewScene && CONTENT.some((key) => hasParam(scene, key))) throw problem;
      problems.push(problem);
      return params;
    }
  }
}
