import { createRenderer } from 'midge';
import { ringedBall } from '../layers/scene.ts';

addEventListener('message', async ({ data: { canvas, pixelRatio, backend } }) => {
  const renderer = await createRenderer({ scene: ringedBall, canvas, pixelRatio, backend });
  await renderer.renderAt(0);
  postMessage(renderer.backend);

  // A renderer has no clock. It draws the instant that it is asked for.
  for (;;) await renderer.renderAt((await new Promise(requestAnimationFrame)) / 1000);
});
