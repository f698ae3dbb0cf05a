import read from '../../../wgsl/scenes/planet/read.wgsl?reader';
import { defineScene, meshReaders } from '../../index.ts';
import { triangleCount } from '../landform.ts';
import { landformShortcuts, wholeLevel } from '../landform-params.ts';
import { newSeedShortcut } from '../seed.ts';
import { steppers, switcher } from '../shortcuts.ts';
import { ASTEROID_PRESETS } from './asteroid.ts';
import { describeLods } from './baked.ts';
import { describeBody } from './body.ts';
import { amendTurn, cameraDetails, cameraRules, planetRig, prepareCamera } from './camera/index.ts';
import { EARTH_PRESETS } from './earth.ts';
import { describeGlobe, isBare } from './globe.ts';
import { describeMesh } from './mesh.ts';
import { onEarth, params } from './params.ts';
import { combine } from './part.ts';
import { summitHeight } from './sky/air.ts';
import { describeClouds } from './sky/clouds.ts';
import { describeSky, hasAir } from './sky/index.ts';

export const planet = defineScene({
  name: 'planet',
  params,
  cameraRules,
  amend: amendTurn,
  prepare: prepareCamera,
  presets: { ...EARTH_PRESETS, ...ASTEROID_PRESETS },
  shortcuts: [
    switcher('v', 'view', params.view.options, 'Next view'),
    ...landformShortcuts,
    ...steppers('s', 'seaLevel', 0.005, 'Sea level').map((shortcut) => ({ ...shortcut, when: onEarth })),
    newSeedShortcut,
    switcher('n', 'shading', ['smooth', 'faceted'], 'Smooth or faceted'),
    switcher('c', 'colour', ['vertex', 'solid'], 'Vertex colours or solid'),
  ],
  describe(values) {
    const body = describeBody(values);
    const whole = { ...body, level: wholeLevel(values.level) };
    const globe = describeGlobe(body, whole, values);
    const summit = hasAir(values) ? summitHeight(body) : 0;
    const clouds =
      values.kind === 'earth' && !isBare(values) ? describeClouds(body, summit, values.clouds) : {};
    const triangles = triangleCount(whole);
    const readers = meshReaders(read, triangles / 2 + 2, triangles);
    return {
      ...globe,
      ...combine([describeSky(body, summit, values), globe, clouds]),
      rig: planetRig(body, values),
      details: cameraDetails(values),
      origin: ({ position }) => position,
      readers,
      mesh: { ...describeMesh(readers, values), lods: describeLods(body, globe.uniforms) },
    };
  },
});
