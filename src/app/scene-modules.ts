import { isBuiltIn, loadScene, type SceneName } from '../links/catalogue.ts';
import type { Scene } from '../model/scene.ts';
import { attempt, clearMessages, showProgress } from './messages.ts';
import type { Page, SceneInterface, SceneModule } from './scene-interface.ts';

const LOADERS: Partial<Record<SceneName, () => Promise<SceneModule>>> = {
  code: () => import('./code/interface.ts'),
  shapes: () => import('./shapes/interface.ts'),
  spline: () => import('./spline/interface.ts'),
  tracks: () => import('./tracks/interface.ts'),
};

/** A scene that has loaded by then shows no card, which would only flash. */
const QUIET_MS = 600;

const modules = new Map<SceneName, SceneModule | undefined>();

/** Fetches a scene and its module at once. */
export async function loadPageScene(name: SceneName): Promise<Scene> {
  const cause = `job scene ${name}`;
  const timer = setTimeout(() => showProgress(cause, `Loading the scene ${name}.`), QUIET_MS);
  try {
    const [scene, module] = await Promise.all([loadScene(name), LOADERS[name]?.()]);
    modules.set(name, module);
    return scene;
  } finally {
    clearTimeout(timer);
    clearMessages(cause);
  }
}

export function moduleFor(scene: Scene): SceneModule | undefined {
  return isBuiltIn(scene) ? modules.get(scene.name) : undefined;
}

/** Keeps the interface of the scene that is on screen in the page. Returns the function that gives it. */
export function followSceneInterfaces(page: Page): () => SceneInterface {
  const { workspace, view } = page;
  const created = new Map<Scene, SceneInterface>();
  let shownScene: Scene | undefined;
  let shown: SceneInterface = {};
  const follow = (): void => {
    const { scene } = workspace.engine;
    if (scene === shownScene) return;
    setShown(shown, false);
    [shownScene, shown] = [scene, {}];
    void attempt('scene interface', () => {
      shown = created.get(scene) ?? place(moduleFor(scene)?.createInterface(page) ?? {}, view);
      created.set(scene, shown);
      setShown(shown, true);
    });
  };
  workspace.on('change', follow);
  follow();
  return () => shown;
}

function place(parts: SceneInterface, view: HTMLElement): SceneInterface {
  const stage = view.parentElement as HTMLElement;
  if (parts.above) stage.before(parts.above);
  if (parts.below) stage.after(parts.below);
  if (parts.beside) stage.append(parts.beside);
  if (parts.over) view.append(parts.over);
  return parts;
}

function setShown(parts: SceneInterface, isShown: boolean): void {
  for (const part of [parts.above, parts.below, parts.beside, parts.over]) if (part) part.hidden = !isShown;
  parts.setShown?.(isShown);
}
