// How a scene adds to the page. Its module is listed in scene-modules.ts, and is fetched together with the scene.
import type { FolderApi } from 'tweakpane';
import type { Values } from '../model/params.ts';
import type { Command } from './keys.ts';
import type { FileActions } from './open/accept-files.ts';
import type { Editor } from './paths/editor.ts';
import type { Keepers } from './saved/keepers.ts';
import type { Sidebar } from './sidebar.ts';
import type { Workspace } from './work/workspace.ts';

export interface Page extends FileActions {
  /** The element that holds the picture. */
  readonly view: HTMLElement;
  readonly workspace: Workspace;
  readonly keepers: Keepers;
  /** The path editor. */
  readonly editor: Editor;
  readonly sidebar: Sidebar;
  /** False with `ui=0`. */
  readonly showsUi: boolean;
}

export interface SceneModule {
  /** Called once, when the scene is first shown. */
  createInterface(page: Page): SceneInterface;
  /**
   * Called before the link is read, if the page starts in this scene. It finds what the link only refers to, and
   * deletes the keys that it has used. After a reload, `resumed` has the scene's parameters.
   */
  resolveLink?(keys: URLSearchParams, keepers: Keepers, resumed?: Values): Promise<ResolvedLink>;
}

export interface ResolvedLink {
  /** These come before what the link says. */
  readonly params?: Values;
  /** What the scene's `prepare` gave. The scene forgets that work unless this is held. */
  readonly prepared?: unknown;
}

/** Its elements are hidden, and its functions are not called, while another scene is shown. */
export interface SceneInterface {
  readonly above?: HTMLElement;
  readonly below?: HTMLElement;
  /** To the right of the picture, or under it on an upright phone. */
  readonly beside?: HTMLElement;
  readonly over?: HTMLElement;
  /** Called when the scene comes on screen, and when it goes. */
  setShown?(isShown: boolean): void;
  /** If the page starts in this scene, scripts get `window.midge` only once this has resolved. */
  ready?(): Promise<unknown>;
  /** Keys, which Help lists too. */
  commands?(): Command[];
  /** Adds rows to the scene's folder in Settings, each time that it is built. Returns the function that refreshes them. */
  addRows?(folder: FolderApi): () => void;
  /** Shows or hides a parameter's row. Undefined leaves that to the parameter's `when`. */
  showsRow?(name: string): boolean | undefined;
  /** Makes a change that a row asks for. Undefined leaves that to the page. */
  setParams?(changes: Values): Promise<void> | undefined;
  /** The parameters that are the user's own material, which Reset leaves alone. */
  keptOnReset?(params: Values): Values;
}
