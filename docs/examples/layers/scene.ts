import { defineScene, framing, type Layer } from 'midge';
import { SIDE } from './ball.wgsl?constants';
import ball from './ball.wgsl?draw';
import ring from './ring.wgsl?cloud';

/** One shader serves both rings. Each layer gives it a colour, and tilts and scales it. */
function ringLayer(colour: number[], radius: number, tilt: number): Layer {
  const [cos, sin] = [radius * Math.cos(tilt), radius * Math.sin(tilt)];
  return {
    cloud: { shader: ring, count: 100_000, size: 2, trail: 0, area: 0.2 },
    uniforms: { ring: { colour } },
    transform: [cos, sin, 0, 0, -sin, cos, 0, 0, 0, 0, radius, 0, 0, 0, 0, 1],
  };
}

export const ringedBall = defineScene({
  name: 'ringed ball',
  params: {},
  describe: () => ({
    layers: [
      // The ball is opaque, so it hides the markers behind it.
      { draws: [{ shader: ball, surface: 'opaque', items: SIDE * SIDE, vertices: 6 }] },
      ringLayer([1, 0.45, 0.1], 1.6, 0.35),
      ringLayer([0.1, 0.5, 1], 2.2, -0.3),
    ],
    rig: framing([2.4, 1.4, 2.4]),
  }),
});
