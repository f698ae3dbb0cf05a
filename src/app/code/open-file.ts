import type { CodeKeeper } from '../saved/code-keeper.ts';
import { asOpened } from '../work/actions.ts';
import { withScene } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { readCode } from './read-code.ts';

/** Shows a WGSL file in the editor, where it waits for Run. */
export async function openCodeFile(
  workspace: Workspace,
  keeper: CodeKeeper,
  files: readonly File[],
): Promise<void> {
  const [file, ...others] = files;
  if (others.length > 0) throw new Error('A WGSL file is opened on its own.');
  const source = await readCode(file);
  const scene = await workspace.loadScene('code');
  await workspace.update((work) => {
    keeper.trust.revoke(source);
    keeper.claim(source, file.name || 'Pasted code');
    // The values of the last code's uniforms would hide this code's own.
    const params = { ...work.scenes.code.params, source, uniforms: '' };
    return { work: asOpened(work, withScene(work, 'code', { params })), scene, cause: 'opening' };
  });
}
