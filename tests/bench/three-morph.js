// The flight of the scene `shapes` in three.js's shading language, for a marker that has both its places as attributes.
import { attribute, Fn, float, hash, mix, smoothstep, uniform, vec2, vec3, vertexIndex } from 'three/tsl';

const onTurn = (turns) => {
  const angle = turns.mul(2 * Math.PI).toVar();
  return vec2(angle.cos(), angle.sin()).toVar();
};

const ripple = (at, wave, turns) =>
  at
    .dot(vec3(...wave))
    .add(turns)
    .mul(2 * Math.PI)
    .sin();

function eddy(at, middle, radius, turns) {
  const offset = at.xy.sub(middle).toVar();
  const fade = offset
    .dot(offset)
    .mul(1 / radius ** 2)
    .add(1)
    .reciprocal()
    .toVar();
  const turn = onTurn(turns.mul(fade).mul(fade));
  const turned = offset.mul(turn.x).add(vec2(offset.y.negate(), offset.x).mul(turn.y));
  return vec3(turned.add(middle), at.z).toVar();
}

/** Without the swell at rest, the pointer or any colour. With `isStraight`, it is no more than a blend. */
export function morph({ isStraight }) {
  const progress = uniform(0);
  const position = Fn(() => {
    const [start, end] = [attribute('position', 'vec3'), attribute('goal', 'vec3')];
    if (isStraight) return mix(start, end, progress);
    const delay = start.x.mul(0.5).add(0.5).saturate().mul(0.35);
    const t = smoothstep(0, 0.65, progress.sub(delay)).toVar();
    const strength = t.mul(t.oneMinus()).mul(4).toVar();
    const random = hash(vertexIndex)
      .mul(vec3(1, 257, 65_537))
      .fract()
      .mul(2)
      .sub(1)
      .toVar();
    const at = mix(start, end, t)
      .mul(vec3(-0.15, 0.3, 0).mul(strength).add(1))
      .add(random.mul(strength.mul(0.02)))
      .toVar();
    at.z.addAssign(ripple(at, [0.5, 0.9, 0], t.mul(0.7)).mul(strength).mul(0.2));
    at.y.addAssign(ripple(at, [0.6, 0, 0.2], t.mul(-0.6)).mul(strength).mul(0.08));
    const wheel = onTurn(t.mul(0.8).add(float(0.5))).mul(0.12);
    const left = eddy(at, wheel.add(vec2(-0.5, 0)), 0.36, strength.mul(0.95));
    const right = eddy(left, vec2(0.5, 0).sub(wheel), 0.36, strength.mul(0.85));
    return eddy(right, wheel.yx, 0.3, strength.mul(-0.8));
  })();
  return { position, progress };
}
