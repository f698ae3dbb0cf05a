import { mat4n, vec3n } from 'wgpu-matrix';
import { clamp, type Drag, orbitAxes, RADIANS } from '../../index.ts';
import { OFFSET, type ToroidParams } from './params.ts';

export type Placement = { toWorld: number[]; colour: number[] };

export function objectRotation({ rotateX, rotateY, rotateZ }: ToroidParams): number[] {
  return mat4n.rotateX(
    mat4n.rotateY(mat4n.rotationZ(rotateZ * RADIANS), rotateY * RADIANS),
    rotateX * RADIANS,
  );
}

/** Turns or moves the object as the pointer does, as seen from the camera. */
export function dragObject(params: ToroidParams, drag: Drag): Partial<ToroidParams> | undefined {
  if (params.view === 'flyby') return {};
  if ((params.drag === 'object') === drag.withAlt) return undefined;
  const { right, up } = orbitAxes(drag.orbit);
  const rounded = (value: number): number => Number(value.toFixed(4));

  if (drag.kind === 'move') {
    const moved = vec3n.addScaled(
      vec3n.addScaled([params.moveX, params.moveY, params.moveZ], right, drag.right),
      up,
      drag.up,
    );
    const [moveX, moveY, moveZ] = moved.map((value) => rounded(clamp(value, OFFSET)));
    return { moveX, moveY, moveZ };
  }
  const turn = mat4n.rotate(mat4n.rotation(up, drag.right * RADIANS), right, -drag.up * RADIANS);
  const m = mat4n.multiply(turn, objectRotation(params));
  // Z is found first and X from what is left, which holds also where Y is a quarter turn.
  const z = Math.atan2(m[1], m[0]);
  const [sinZ, cosZ] = [Math.sin(z), Math.cos(z)];
  const y = Math.atan2(-m[2], Math.hypot(m[0], m[1]));
  const x = Math.atan2(sinZ * m[8] - cosZ * m[9], cosZ * m[5] - sinZ * m[4]);
  const [rotateX, rotateY, rotateZ] = [x, y, z].map((angle) => rounded(angle / RADIANS));
  return { rotateX, rotateY, rotateZ };
}
