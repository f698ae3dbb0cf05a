import { createRenderer } from '../../render/create-renderer.ts';
import { swarm } from '../../scenes/swarm/index.ts';

const ART = { width: 1280, height: 800 };
const MOMENT = 47;

let art: Promise<ImageBitmap | undefined> | undefined;

/** The workload's swarm, on black. A card does without it if the GPU cannot draw. */
export function loadArt(): Promise<ImageBitmap | undefined> {
  art ??= drawSwarm().catch(() => {
    art = undefined;
    return undefined;
  });
  return art;
}

async function drawSwarm(): Promise<ImageBitmap> {
  const renderer = await createRenderer({
    scene: swarm,
    params: { count: 3e6 },
    background: 'black',
    ...ART,
  });
  try {
    renderer.time = MOMENT;
    return await createImageBitmap(await renderer.export('png'));
  } finally {
    renderer.dispose();
  }
}
