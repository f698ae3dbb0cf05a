import { mat4n, vec3n } from 'wgpu-matrix';
import { MARBLE, PLAIN, WOOD } from '../../../wgsl/scenes/toroid/finish.wgsl?constants';
import mesh from '../../../wgsl/scenes/toroid/mesh.wgsl?kernel';
import profile from '../../../wgsl/scenes/toroid/profile.wgsl?kernel';
import read from '../../../wgsl/scenes/toroid/read.wgsl?reader';
import { type Draw, defineScene, framing, meshReaders } from '../../index.ts';
import { switcher } from '../shortcuts.ts';
import { flybyRig } from './flyby.ts';
import { boundingRadius, PRESETS, params, VIEWS } from './params.ts';
import { dragObject, objectRotation } from './placement.ts';
import { arrangeSculpture } from './sculpture.ts';
import { describeSheet } from './sheet.ts';
import { describeField, describeLinks, describeStage, FLOOR, surfaceShader } from './studio.ts';

const FINISHES = { none: PLAIN, marble: MARBLE, wood: WOOD };

const COLOURS = [
  [0.02, 0.36, 0.44],
  [0.8, 0.13, 0.07],
  [0.85, 0.48, 0.05],
  [0.13, 0.14, 0.62],
  [0.7, 0.68, 0.62],
];

export const toroid = defineScene({
  name: 'toroid',
  params,
  presets: PRESETS,
  views: VIEWS,
  drag: dragObject,
  shortcuts: [
    ...['front', 'back', 'top', 'bottom', 'left', 'right'].map((view, i) => ({
      keys: [String(i + 1)],
      help: `From the ${view}`,
      change: () => ({ view }),
    })),
    switcher('f', 'view', ['flyby', 'free'], 'Flyby'),
    switcher('x', 'texture', params.texture.options, 'Next texture'),
    switcher('o', 'drag', params.drag.options, 'Drag object or camera'),
  ],
  describe(values) {
    const { e1, e2, rx, ry, rz, hole, segments } = values;
    const uniforms = { toroid: { radii: [rx, ry, rz], hole, powers: [2 / e1, 2 / e2], segments } };
    const profiles = { width: segments, height: 2, shader: profile, uniforms };
    const vertices = { width: segments, height: segments, shader: mesh, uniforms, tables: { profiles } };
    const finish = {
      kind: FINISHES[values.texture],
      octaves: values.octaves,
      scale: values.textureScale,
    };

    const fliesBy = values.view === 'flyby';
    const places = fliesBy
      ? arrangeSculpture(values).map((place) => mat4n.multiply(objectRotation(values), place))
      : [mat4n.setTranslation(objectRotation(values), [values.moveX, values.moveY, values.moveZ])];
    const reach = boundingRadius(values);
    const furthest = Math.max(...places.map((place) => vec3n.length(vec3n.getTranslation(place))));
    const triangles = 2 * segments ** 2;
    const readers = meshReaders(read, segments ** 2, triangles);
    const copies = places.map((toWorld, i) => ({ toWorld, colour: COLOURS[i] }));
    const sheet = describeSheet(values, copies);
    const links = describeLinks(values, copies);
    const stage = describeStage(values, copies, fliesBy ? furthest + reach : reach);
    const solids = copies.map(
      (placement): Draw => ({
        shader: surfaceShader(segments),
        surface: 'opaque',
        items: triangles,
        vertices: 3,
        uniforms: { placement },
      }),
    );
    return {
      uniforms: { ...uniforms, finish, sheet: sheet.uniform, links, stage },
      tables: { profiles, vertices, field: describeField(profiles, segments) },
      rig: fliesBy ? flybyRig(furthest + reach) : framing([1.1 * reach, 1.1 * reach, 1.1 * reach]),
      draws: [...solids, FLOOR],
      facts: { triangles: triangles * places.length },
      readers,
      mesh: {
        ...sheet.mesh,
        solid: readers,
        unprintable: hole > 1 ? undefined : 'with a hole of 1 or less, a toroid passes through itself.',
      },
    };
  },
});
