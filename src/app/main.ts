import type { Engine } from '../engine/engine.ts';
import { asksForAnything } from '../links/link.ts';
import { captionFor } from './captions.ts';
import { showCheckerboard } from './checkerboard.ts';
import { cameraCommands, clockCommands, heldKeyCommands, sceneCommands, undoCommands } from './commands.ts';
import { Help } from './help.ts';
import { type Command, listenForKeys } from './keys.ts';
import { attempt } from './messages.ts';
import { Navigation } from './navigation.ts';
import { acceptFiles } from './open/accept-files.ts';
import { editorCommands } from './paths/commands.ts';
import { Editor } from './paths/editor.ts';
import { CodeKeeper } from './saved/code-keeper.ts';
import { PathKeeper } from './saved/path-keeper.ts';
import { ShapesKeeper } from './saved/shapes-keeper.ts';
import { TracksKeeper } from './saved/tracks-keeper.ts';
import { watchPath } from './saved/watch-path.ts';
import { watchShapes } from './saved/watch-shapes.ts';
import { watchTracks } from './saved/watch-tracks.ts';
import type { Page, SceneInterface } from './scene-interface.ts';
import { followSceneInterfaces } from './scene-modules.ts';
import { COMPACT, Sidebar } from './sidebar.ts';
import { start } from './start.ts';
import { showFailures } from './status/failures.ts';
import { adaptResolution } from './status/resolution.ts';
import { showSlowFrames } from './status/slow-frames.ts';
import type { StressDialog } from './stress/dialog.ts';

declare global {
  interface Window {
    midge?: Engine;
  }
}

let stressDialog: StressDialog | undefined;

async function loadStressDialog(engine: Engine): Promise<StressDialog> {
  const { StressDialog } = await import('./stress/dialog.ts');
  stressDialog ??= new StressDialog(() => engine.backend);
  return stressDialog;
}

function addKeysAndHelp({ workspace, editor, sidebar }: Page, sceneInterface: () => SceneInterface): void {
  const { engine } = workspace;
  const commands = (): Command[] => [
    ...editorCommands(editor),
    ...(sceneInterface().commands?.() ?? []),
    ...heldKeyCommands(engine),
    ...sceneCommands(workspace),
    ...clockCommands(engine),
    ...cameraCommands(engine),
    ...undoCommands(workspace),
    { group: 'Page', keys: ['?'], help: 'Show or hide help', run: () => sidebar.toggle('Help') },
  ];
  listenForKeys(commands, (event) => engine.heldKeys?.press(event));
  const help = new Help();
  const list = (): void => {
    help.list(commands());
    help.linkScene(captionFor(engine.scene.name, engine.params).docs);
  };
  workspace.on('change', list);
  editor.on('change', list);
  list();
  sidebar.add('Help', help.element);
}

async function main(): Promise<void> {
  const view = document.getElementById('view') as HTMLElement;
  const isFirstScreen = !asksForAnything(location.search);
  const keepers = {
    paths: new PathKeeper(),
    tracks: new TracksKeeper(),
    shapes: new ShapesKeeper(),
    code: new CodeKeeper(),
  };
  const { workspace, showsUi, stress } = await start(view, keepers);
  const { engine } = workspace;

  const sidebar = new Sidebar();
  const editor = new Editor(workspace, view);
  const fileActions = acceptFiles(workspace, keepers, async (files) =>
    (await loadStressDialog(engine)).openFiles(files),
  );
  const showMyWork = showsUi ? () => sidebar.open('My work') : () => open(location.pathname);
  // Before the address is written, which says where the path, the tracks or the shapes are kept.
  watchPath(workspace, keepers.paths, view, showMyWork);
  watchTracks(workspace, keepers.tracks, showMyWork);
  watchShapes(workspace, keepers.shapes, showMyWork);
  new Navigation(workspace, keepers, showsUi).keepCurrent();
  showCheckerboard(engine, view);
  showFailures(workspace);
  showSlowFrames(workspace);
  const page = { view, workspace, keepers, editor, sidebar, showsUi, ...fileActions };
  const sceneInterface = followSceneInterfaces(page);
  if (showsUi) {
    adaptResolution(engine);
    const { showInterface } = await import('./interface.ts');
    const stressTest = async (): Promise<void> => (await loadStressDialog(engine)).open();
    showInterface({ ...page, sceneInterface, stressTest }, isFirstScreen);
  }
  addKeysAndHelp(page, sceneInterface);
  if (showsUi && !COMPACT.matches) sidebar.open('Settings');
  await sceneInterface().ready?.();
  // Only now, since the interface changes the size of the view.
  window.midge = engine;
  if (stress) (await loadStressDialog(engine)).start(stress);
}

void attempt('start', main);
