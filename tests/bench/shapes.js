import * as THREE from 'three/webgpu';
import { createShape } from '../../src/index.ts';
import { shapes, swarm } from '../../src/scenes/index.ts';
import { PLACE_STEPS } from '../../wgsl/lib/shape.wgsl?constants';
import { morph } from './three-morph.js';
import { ADDITIVE } from './three-peer.js';
import { race, targetsTable, timesTable, whole } from './timing.js';

const HEADLINE = 4e6;
/** From here up every marker adds to a single counter, whatever its colours. */
const LARGE = 1e7;
const LARGEST = 4e7;
const POINTS = 2 ** 18;

/** Made of points, so that it needs no font, and runs in Node too. A marker costs the same whatever its cell's size. */
function band(waves, isColoured) {
  const points = new Float32Array(3 * POINTS);
  for (let i = 0; i < POINTS; i++) {
    const [x, across] = [(2 * i) / POINTS - 1, ((i * 0.618034) % 1) - 0.5];
    points.set([x, 0.15 * Math.sin(waves * x) + 0.3 * across, 0], 3 * i);
  }
  return createShape({ points, ...(isColoured && { colours: points.map(Math.abs) }) });
}

/** Each marker's place, as Midge's records have it. */
async function places(shape, count) {
  const records = new Int16Array((await shape.records()).buffer);
  const list = new Float32Array(3 * count);
  for (let i = 0; i < list.length; i++)
    list[i] = records[8 * (Math.floor(i / 3) % shape.length) + (i % 3)] / PLACE_STEPS;
  return new THREE.BufferAttribute(list, 3);
}

export async function benchShapes(midge, three, { rounds }) {
  const isWebgpu = midge.backend.kind === 'webgpu';
  const targets = [await band(5, false), await band(9, false)];
  const painted = [await band(5, true), await band(9, true)];
  const contenders = (count) => [
    midge.contender('Midge, cloud', swarm, { count, flocks: 0, style: 'glow' }),
    midge.contender('Midge, mid-morph', shapes, { count, targets, morph: 0.5 }),
    midge.contender('Midge, mid-morph, own colours', shapes, { count, targets: painted, morph: 0.5 }),
  ];
  const headline = contenders(HEADLINE);

  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute('position', await places(targets[0], HEADLINE));
  geometry.setAttribute('goal', await places(targets[1], HEADLINE));
  const peer = (name, options) => {
    const { position, progress } = morph(options);
    const material = new THREE.PointsNodeMaterial({ ...ADDITIVE, color: 0x203050 });
    material.positionNode = position;
    progress.value = 0.5;
    const frame = three.computeFrames(new THREE.Points(geometry, material), headline[1].view, () => {});
    return { name, count: HEADLINE, frame };
  };

  const results = await race(
    [
      ...headline,
      ...(isWebgpu ? [LARGE, LARGEST].flatMap(contenders) : []),
      peer('three.js, the same morph', { isStraight: false }),
      peer('three.js, straight lines', { isStraight: true }),
    ],
    rounds,
  );
  const ms = (name, count = HEADLINE) => results.find((one) => one.name === name && one.count === count).ms;
  const extra = (name) => (isWebgpu ? ms(name, LARGEST) - ms(name, LARGE) : ms(name));
  const marker = isWebgpu ? 'an extra marker' : 'a frame';
  const least = isWebgpu ? 8 : undefined;
  const hits = await headline[1].countHits();
  return [
    timesTable(results, 'Markers'),
    `Markers counted in hits: ${whole(hits)} of ${whole(HEADLINE)}.`,
    targetsTable([
      [`mid-morph / cloud, ${marker}`, extra('Midge, mid-morph') / extra('Midge, cloud'), { most: 2 }],
      [
        'the same, with own colours',
        extra('Midge, mid-morph, own colours') / extra('Midge, cloud'),
        { most: 2 },
      ],
      ['three.js / Midge', ms('three.js, the same morph') / ms('Midge, mid-morph'), { least }],
      ['three.js in straight lines / Midge', ms('three.js, straight lines') / ms('Midge, mid-morph'), {}],
    ]),
  ].join('\n\n');
}
