// Other libraries' ways to draw trails. `trail` and the times are in the data's units.
import { attribute, Discard, Fn, uniform, vec4 } from 'three/tsl';
import * as THREE from 'three/webgpu';

/** One indexed draw of every segment, which the fragment shader fades and cuts by time. */
export function lineSegments({ starts, times, positions }, trail) {
  const indices = new Uint32Array(2 * (times.length - starts.length + 1));
  for (let track = 0, at = 0; track < starts.length - 1; track++) {
    for (let sample = starts[track] + 1; sample < starts[track + 1]; sample++) {
      indices[at++] = sample - 1;
      indices[at++] = sample;
    }
  }
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(Float32Array.from(positions), 3))
    .setAttribute('time', new THREE.BufferAttribute(Float32Array.from(times), 1))
    .setIndex(new THREE.BufferAttribute(indices, 1));
  geometry.boundingSphere = new THREE.Sphere();
  const now = uniform(0);
  const material = new THREE.LineBasicNodeMaterial({
    blending: THREE.AdditiveBlending,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  material.fragmentNode = Fn(() => {
    const age = now.sub(attribute('time')).div(trail).toVar();
    Discard(age.lessThan(0).or(age.greaterThan(1)));
    return vec4(0.1, 0.3, 0.6, age.oneMinus());
  })();
  return {
    object: new THREE.LineSegments(geometry, material),
    seek: (time) => Object.assign(now, { value: time }),
  };
}

/** Midge's own method, by hand: the segments in order of time, and only those of the trails drawn. Steps must be 1. */
export function sortedLineSegments(data, trail) {
  const { object, seek } = lineSegments(data, trail);
  const { array: indices } = object.geometry.index;
  const unsorted = indices.slice();
  const stepOf = (at) => Math.floor(data.times[unsorted[at]]);
  const offsets = new Uint32Array(data.times.reduce((last, time) => Math.max(last, Math.ceil(time)), 0) + 2);
  for (let at = 0; at < unsorted.length; at += 2) offsets[stepOf(at) + 1] += 2;
  for (let step = 1; step < offsets.length; step++) offsets[step] += offsets[step - 1];
  const next = offsets.slice();
  for (let at = 0; at < unsorted.length; at += 2) {
    indices[next[stepOf(at)]++] = unsorted[at];
    indices[next[stepOf(at)]++] = unsorted[at + 1];
  }
  return {
    object,
    seek(time) {
      const first = offsets[Math.max(Math.floor(time - trail) - 1, 0)];
      object.geometry.setDrawRange(first, offsets[Math.floor(time) + 1] - first);
      seek(time);
    },
  };
}

/** With binary attributes, lines one pixel wide, and no multisampling, depth test or picking. */
export async function openTrips(deck, { starts, times, positions }, trail, view, { width, height }) {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width, height }),
  );
  canvas.style.cssText = `position:fixed;left:-${width}px;visibility:hidden`;
  const data = {
    length: starts.length - 1,
    startIndices: starts,
    attributes: {
      getPath: { value: Float32Array.from(positions), size: 3 },
      getTimestamps: { value: Float32Array.from(times), size: 1 },
    },
  };
  const layersAt = (currentTime) => [
    new deck.TripsLayer({
      id: 'trips',
      data,
      _pathType: 'open',
      currentTime,
      trailLength: trail,
      getColor: [80, 160, 255],
      widthUnits: 'pixels',
      billboard: true,
      parameters: { depthCompare: 'always' },
    }),
  ];
  const [x, y, z] = view.position.map((value, axis) => value - view.target[axis]);
  const distance = Math.hypot(x, y, z);
  const degrees = 180 / Math.PI;
  let instance;
  await new Promise((onLoad, onError) => {
    instance = new deck.Deck({
      canvas,
      deviceProps: { type: 'webgl', webgl: { antialias: false, alpha: false } },
      width,
      height,
      useDevicePixels: false,
      views: new deck.OrbitView({ orbitAxis: 'Y', fovy: view.fieldOfView }),
      viewState: {
        target: view.target,
        rotationX: Math.asin(y / distance) * degrees,
        rotationOrbit: -Math.atan2(x, z) * degrees,
        zoom: Math.log2(height / (2 * distance * Math.tan(view.fieldOfView / degrees / 2))),
      },
      onLoad,
      onError,
    });
  });
  // Or it would draw again by itself, in another contender's time.
  instance.animationLoop.stop();
  const gl = canvas.getContext('webgl2');
  const row = new Uint8Array(4 * width);
  return {
    frame(time) {
      instance.setProps({ layers: layersAt(time) });
      instance.layerManager.updateLayers();
      instance.redraw('benchmark');
      gl.readPixels(0, height >> 1, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
      if (!row.some((value, i) => i % 4 === 2 && value > 0)) throw new Error('deck.gl drew no trails.');
    },
    dispose: () => instance.finalize(),
  };
}
