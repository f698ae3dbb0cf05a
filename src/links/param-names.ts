import type { SceneName } from './catalogue.ts';

/**
 * The names of each scene's parameters. With these a link's misspelt key is told from one that another site has
 * added, without loading every scene. A test keeps the list true.
 */
export const PARAM_NAMES: Readonly<Record<SceneName, string>> = {
  coaster: 'view track seed path scale friction minSpeed maxSpeed fish frames',
  code: 'uniforms count size trail radius running',
  planet:
    'kind view level displacement roughness craters elongation seaLevel seed colour material shading warmth rainfall farRelief wireframe lighting shadows clouds sunAzimuth sunElevation turn',
  shapes: 'targets text font count morph hold flight swirl wander pointer size trail colours',
  spline:
    'basis example path space ends duration withUniform withCentripetal withChordal withBezier withBspline polygon tangents construction dots steps labels plots',
  starfield: 'count seed',
  swarm:
    'mode count flocks style size trail seed loop level displacement roughness craters elongation material altitude construction path spread',
  toroid:
    'e1 e2 rx ry rz hole segments texture octaves textureScale view drag rotateX rotateY rotateZ moveX moveY moveZ',
  tracks: 'data duration trail size colourBy filterBy filter maxGap up projection guides selected follow',
};
