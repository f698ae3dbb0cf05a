import {
  cameraProjectionMatrix,
  cameraViewMatrix,
  Fn,
  float,
  hash,
  instanceIndex,
  select,
  uint,
  uniform,
  uv,
  varying,
  vec2,
  vec3,
  vec4,
  vertexIndex,
} from 'three/tsl';
import * as THREE from 'three/webgpu';
import { starfield } from '../../src/scenes/index.ts';
import { openSizedPoints } from './three-sized-points.js';
import { race, targetsTable, timesTable } from './timing.js';

const FEW = 1e5;
const MANY = 1e6;
const BLENDED = { transparent: true, depthTest: false, depthWrite: false };

function starOf(index, globalTime) {
  const [angle, area, offset] = [0, 1, 2].map((i) => hash(index.mul(uint(3)).add(uint(i))));
  const u = globalTime.div(3).add(offset).fract();
  const turn = angle.mul(2 * Math.PI);
  const hue = u.oneMinus().mul(4);
  return {
    position: vec3(vec2(turn.cos(), turn.sin()).mul(area.sqrt()).mul(u), u.mul(2).sub(1)),
    reach: u.mul(1.5).add(1),
    colour: varying(vec3(float(2).sub(hue), float(2).sub(hue.sub(2).abs()), hue.sub(2)).saturate()),
  };
}

/** How three.js draws sized points on either back end: an instanced quad each. */
function sprites(count, globalTime) {
  const { position, reach, colour } = starOf(instanceIndex, globalTime);
  const material = new THREE.PointsNodeMaterial({
    ...BLENDED,
    sizeAttenuation: false,
    alphaToCoverage: false,
  });
  material.positionNode = position;
  material.sizeNode = reach.mul(2);
  material.fragmentNode = vec4(colour, uv().sub(0.5).length().mul(-2).add(1).mul(varying(reach)).saturate());
  return Object.assign(new THREE.Sprite(material), { count });
}

/** Midge's own method, written by hand in three.js: one triangle each, from the vertex index. */
function triangles(count, globalTime, { width, height }) {
  const { position, reach, colour } = starOf(vertexIndex.div(uint(3)), globalTime);
  const corner = float(vertexIndex.mod(uint(3)));
  const offset = vec2(corner.sub(1).mul(Math.sqrt(3)), select(corner.equal(1), 2, -1)).mul(reach);
  const disc = varying(vec3(offset, reach));
  const material = new THREE.NodeMaterial();
  Object.assign(material, BLENDED, { side: THREE.BackSide });
  material.vertexNode = Fn(() => {
    const clip = cameraProjectionMatrix.mul(cameraViewMatrix.mul(vec4(position, 1))).toVar();
    return vec4(clip.xy.add(offset.mul(vec2(2 / width, 2 / height)).mul(clip.w)), clip.zw);
  })();
  material.fragmentNode = vec4(colour, disc.z.sub(disc.xy.length()).saturate());
  const geometry = new THREE.BufferGeometry();
  geometry.setDrawRange(0, 3 * count);
  return new THREE.Mesh(geometry, material);
}

export async function benchStarfield(midge, three, options) {
  const ours = [FEW, MANY].map((count) => midge.contender('Midge', starfield, { count }));
  const peer = (route, count) => {
    const globalTime = uniform(0);
    const seek = (time) => Object.assign(globalTime, { value: time % 3 });
    return {
      name: `three.js ${route.name}`,
      count,
      frame: three.computeFrames(route(count, globalTime, options), ours[0].view, seek),
    };
  };
  const peers = [peer(sprites, FEW), peer(triangles, MANY)];
  if (midge.backend.kind === 'webgl2') peers.push(openSizedPoints(MANY, ours[0].view, options));
  const results = await race([...ours, ...peers], options.rounds);
  for (const { dispose } of peers) dispose?.();
  const oursAt = (count) => results.find((result) => result.count === count).ms;
  return [
    timesTable(results, 'Stars'),
    targetsTable(
      results
        .slice(ours.length)
        .map(({ name, count, ms }) => [`${name} / Midge`, ms / oursAt(count), { least: 1 }]),
    ),
  ].join('\n\n');
}
