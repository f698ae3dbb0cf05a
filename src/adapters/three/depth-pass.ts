import {
  DepthStencilFormat,
  DepthTexture,
  FloatType,
  type Material,
  type Mesh,
  type Object3D,
  type Scene,
  UnsignedInt248Type,
  WebGLRenderTarget,
} from 'three';
import type { Inputs, UniformValues } from '../../gpu/backend.ts';
import type { GuestBackend } from '../../gpu/guest.ts';
import type { Size } from '../../render/frame.ts';
import type { LensCamera } from './camera.ts';
import {
  type AnyRenderer,
  countRenders,
  type DepthBuffer,
  describeDepthBuffer,
  nativeTexture,
  usesNodes,
} from './renderer.ts';

const passes = new WeakMap<AnyRenderer, DepthPass>();

/**
 * Draws a scene's opaque objects again, for their depth. The frame's own depth buffer cannot be had: a canvas's is no
 * texture, and on WebGPU its commands are sent only after Midge's. All the clouds of a renderer share one.
 */
export class DepthPass {
  private readonly buffer: DepthBuffer;
  private readonly target: WebGLRenderTarget;
  /** `WebGPURenderer` keeps one list of objects for each camera, and is in the middle of the real one's. */
  private readonly cameraCopies = new WeakMap<LensCamera, LensCamera>();
  /** What it was last drawn for. The count of renders is not enough, since a mirror's render ends inside another. */
  private drawnFor?: string;
  private users = 0;

  /** To be matched by a `release`. */
  static acquire(renderer: AnyRenderer): DepthPass {
    const pass = passes.get(renderer) ?? new DepthPass(renderer);
    passes.set(renderer, pass);
    pass.users++;
    return pass;
  }

  private constructor(private readonly renderer: AnyRenderer) {
    this.buffer = describeDepthBuffer(renderer);
    const { hasStencil } = this.buffer;
    const depthTexture = new DepthTexture(1, 1, hasStencil ? UnsignedInt248Type : FloatType);
    if (hasStencil) depthTexture.format = DepthStencilFormat;
    this.target = new WebGLRenderTarget(1, 1, { depthTexture, stencilBuffer: hasStencil });
    this.target.texture.name = 'output';
  }

  /** To be called while three.js renders that scene. Gives the inputs of `wgsl/render/outside_depth.wgsl`. */
  draw(scene: Scene, camera: LensCamera, { width, height }: Size, backend: GuestBackend): Inputs {
    const { renderer, target } = this;
    const describeView = (): string => [countRenders(renderer), scene.id, camera.id, width, height].join();
    if (this.drawnFor !== describeView()) {
      target.setSize(width, height);
      if (!this.cameraCopies.has(camera)) this.cameraCopies.set(camera, Object.create(camera));
      this.render(scene, this.cameraCopies.get(camera) as LensCamera);
      this.drawnFor = describeView();
    }
    return {
      outsideDepth: backend.depthInput(nativeTexture(renderer, target.depthTexture as DepthTexture)),
      outside: { ...this.decoding(camera), isBottomUp: backend.kind === 'webgl2' },
    };
  }

  release(): void {
    if (--this.users > 0) return;
    passes.delete(this.renderer);
    this.free();
  }

  /** Frees its memory until it is next drawn. */
  free(): void {
    this.drawnFor = undefined;
    this.target.dispose();
  }

  private render(scene: Scene, camera: LensCamera): void {
    const { renderer } = this;
    const changes = new TemporaryChanges();
    const [target, face, level] = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ];
    const outputs = usesNodes(renderer) ? renderer.getMRT() : null;
    try {
      changes.make(renderer, { autoClear: true, autoClearDepth: true, autoClearStencil: true });
      changes.make(renderer.info, { autoReset: false });
      changes.make(renderer.xr, { enabled: false });
      changes.make(scene, { matrixWorldAutoUpdate: false });
      scene.traverseVisible((object) => keepOnlyWhatHides(object, changes));
      if (usesNodes(renderer)) {
        changes.make(renderer, { opaque: true });
        renderer.setMRT(null);
      }
      renderer.setRenderTarget(this.target);
      renderer.render(scene, camera);
    } finally {
      changes.undo();
      if (usesNodes(renderer)) renderer.setMRT(outputs);
      renderer.setRenderTarget(target as WebGLRenderTarget | null, face, level);
    }
  }

  private decoding(camera: LensCamera): UniformValues {
    const { isReversed, isLogarithmic } = this.buffer;
    if (!isLogarithmic || 'isOrthographicCamera' in camera)
      return { scale: isReversed ? [1, 0] : [-1, 1], logarithm: [0, 0, 0] };
    const { near, far } = camera;
    return {
      scale: [(near * far) / (far - near), -near / (far - near)],
      logarithm: usesNodes(this.renderer) ? [near, Math.log2(far / near), 0] : [1, Math.log2(far + 1), -1],
    };
  }
}

/** Materials stay as they are, so that whatever they cut out or move is right. Without lights they are cheap. */
function keepOnlyWhatHides(object: Object3D, changes: TemporaryChanges): void {
  if ('isLight' in object) changes.make(object.layers, { mask: 0 });
  for (const material of [(object as Mesh).material ?? []].flat()) {
    if (material?.visible && isSeenThrough(material)) changes.make(material, { visible: false });
  }
}

function isSeenThrough(material: Material & { transmission?: number; transmissionNode?: unknown }): boolean {
  return material.transparent || Boolean(material.transmission || material.transmissionNode);
}

/** Properties that are changed for a moment. */
class TemporaryChanges {
  private readonly undoings: (() => void)[] = [];

  make<Subject extends object>(subject: Subject, values: Partial<Subject>): void {
    for (const name of Object.keys(values) as (keyof Subject)[]) {
      const before = subject[name];
      this.undoings.push(() => Object.assign(subject, { [name]: before }));
    }
    Object.assign(subject, values);
  }

  undo(): void {
    for (const undo of this.undoings.reverse()) undo();
  }
}
