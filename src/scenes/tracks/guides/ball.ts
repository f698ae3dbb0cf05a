import { vec3n } from 'wgpu-matrix';
import { SECTORS } from '../../../../wgsl/scenes/tracks/guides/ball.wgsl?constants';
import shader from '../../../../wgsl/scenes/tracks/guides/ball.wgsl?draw';
import { clamp, type Layer } from '../../../index.ts';
import { DEEPEST } from '../pose.ts';
import { EARTH_RADIUS } from '../space.ts';
import { Viewport } from '../viewport.ts';

/** How far its surface lies below the ground, in metres. */
const SUNKEN = 1;

export const BALL: Layer = {
  draws: [{ shader, surface: 'opaque', items: SECTORS, vertices: 3 }],
  animate(_time, _speed, { camera, origin }) {
    const distance = vec3n.length(camera.position);
    // It sinks for a camera that follows something under the sea.
    const ground = clamp(vec3n.length(camera.target), { min: DEEPEST, max: EARTH_RADIUS });
    const radius = Math.min(ground, distance) - SUNKEN;
    const outward = vec3n.scale(camera.position, 1 / distance);
    const horizon = (radius * Math.sqrt((distance - radius) * (distance + radius))) / distance;
    const up = vec3n.normalize(vec3n.cross(outward, new Viewport(camera, 1, 1).right));
    const ball = {
      centre: vec3n.addScaled(vec3n.negate(origin), outward, (radius * radius) / distance),
      right: vec3n.scale(vec3n.cross(up, outward), horizon),
      up: vec3n.scale(up, horizon),
    };
    return { ball };
  },
};
