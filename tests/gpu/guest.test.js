// Midge on a WebGL2 context that is another renderer's.
import { expect, onTestFinished, test, vi } from 'vitest';
import { mat4n } from 'wgpu-matrix';
import { openGuest } from '../../src/gpu/guest.ts';
import { checkLookOptions } from '../../src/model/look.ts';
import { DEFAULT_ORBIT } from '../../src/model/orbit.ts';
import { parseColour } from '../../src/render/colour.ts';
import { GuestPresenter } from '../../src/render/guest-presenter.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { describeContent } from '../../src/render/state.ts';
import squareShader from '../shaders/square.wgsl?draw';
import { sum } from './harness.js';
import { dots } from './three-stage.js';

const size = { width: 48, height: 32, pixelRatio: 1 };
const camera = mat4n.multiply(mat4n.perspective(0.7, 1.5, 0.5, 20), mat4n.translation([0, 0, -4]));

/** Everything that a context will tell of its state. */
function readState(gl) {
  const plain = (value) => (ArrayBuffer.isView(value) ? [...value] : value);
  const stateful =
    /^(BLEND|STENCIL|DEPTH|COLOR|PACK|UNPACK|SAMPLE|POLYGON|SCISSOR|CULL|RASTERIZER)_|BINDING|^(BLEND|VIEWPORT|FRONT_FACE|CURRENT_PROGRAM|ACTIVE_TEXTURE)$/;
  const others = /ATTACHMENT|BUFFER_BIT|COMPONENT|STENCIL$|INDEX|VERTEX_ATTRIB|BLOCK/;
  const names = Object.keys(WebGL2RenderingContext).filter(
    (name) => stateful.test(name) && !others.test(name),
  );
  const state = Object.fromEntries(names.map((name) => [name, plain(gl.getParameter(gl[name]))]));
  state.clipDepth = gl.getParameter(gl.getExtension('EXT_clip_control').CLIP_DEPTH_MODE_EXT);
  for (let i = 0; i < 16; i++) {
    gl.activeTexture(gl.TEXTURE0 + i);
    state[`texture ${i}`] = gl.getParameter(gl.TEXTURE_BINDING_2D);
    state[`sampler ${i}`] = gl.getParameter(gl.SAMPLER_BINDING);
    for (const part of ['BINDING', 'START', 'SIZE'])
      state[`uniform ${i} ${part}`] = gl.getIndexedParameter(gl[`UNIFORM_BUFFER_${part}`], i);
  }
  gl.activeTexture(state.ACTIVE_TEXTURE);
  return state;
}

function leaveAwkwardState(gl) {
  for (const name of ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'STENCIL_TEST', 'POLYGON_OFFSET_FILL'])
    gl.enable(gl[name]);
  for (const name of ['RASTERIZER_DISCARD', 'SAMPLE_ALPHA_TO_COVERAGE', 'SAMPLE_COVERAGE'])
    gl.enable(gl[name]);
  gl.sampleCoverage(0, false);
  gl.polygonOffset(9, 1e7);
  gl.blendEquationSeparate(gl.MIN, gl.FUNC_SUBTRACT);
  gl.blendFuncSeparate(gl.ZERO, gl.SRC_COLOR, gl.DST_ALPHA, gl.ZERO);
  gl.colorMask(true, false, true, false);
  gl.clearColor(1, 0.5, 0.25, 1);
  gl.clearDepth(0.75);
  gl.clearStencil(255);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.depthFunc(gl.NEVER);
  gl.depthMask(false);
  gl.depthRange(0.5, 0.6);
  gl.stencilFuncSeparate(gl.BACK, gl.LESS, 0, 7);
  gl.stencilOp(gl.ZERO, gl.INVERT, gl.DECR);
  gl.stencilMask(0);
  gl.viewport(1, 2, 3, 4);
  gl.scissor(4, 3, 2, 1);
  const control = gl.getExtension('EXT_clip_control');
  control.clipControlEXT(control.UPPER_LEFT_EXT, control.ZERO_TO_ONE_EXT);
  for (const name of ['ROW_LENGTH', 'SKIP_PIXELS', 'SKIP_ROWS'])
    for (const way of ['PACK', 'UNPACK']) gl.pixelStorei(gl[`${way}_${name}`], 3);
  for (const name of ['FLIP_Y', 'PREMULTIPLY_ALPHA']) gl.pixelStorei(gl[`UNPACK_${name}_WEBGL`], true);
  for (let i = 0; i < 16; i++) {
    gl.activeTexture(gl.TEXTURE15 - i);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindSampler(i, gl.createSampler());
    gl.bindBufferRange(gl.UNIFORM_BUFFER, i, gl.createBuffer(), 256 * i, 16);
  }
  gl.activeTexture(gl.TEXTURE1);
  for (const name of ['PIXEL_PACK', 'PIXEL_UNPACK', 'UNIFORM'])
    gl.bindBuffer(gl[`${name}_BUFFER`], gl.createBuffer());
  for (const name of ['READ', 'DRAW']) gl.bindFramebuffer(gl[`${name}_FRAMEBUFFER`], gl.createFramebuffer());
  gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
  gl.bindVertexArray(gl.createVertexArray());
  gl.enableVertexAttribArray(0);
}

/** Starts, paints, reads and disposes. `between` is called wherever the context's owner could be. */
async function visit(gl, between) {
  const timer = setInterval(between, 200);
  onTestFinished(() => clearInterval(timer));
  const square = {
    shader: squareShader,
    surface: 'opaque',
    items: 1,
    vertices: 6,
    uniforms: { square: { colour: [1, 0, 0, 1] } },
  };
  const scene = { ...dots, describe: () => ({ ...dots.describe(), draws: [square] }) };
  const styled = checkLookOptions({ look: { bloom: 0 }, background: 'transparent' }, parseColour);
  const clock = { time: 0, speed: 1 };
  const state = { ...describeContent(scene, {}), ...styled, size, orbit: DEFAULT_ORBIT };
  const renderer = await Renderer.start({
    state,
    parseColour,
    clock,
    backend: 'webgl2',
    open: () => openGuest(gl),
  });
  const presenter = new GuestPresenter(renderer, clock);
  await presenter.refresh();
  const texture = presenter.present({ camera, size, blendsLight: false });
  between();
  const [hits, positions] = [await presenter.read('hits'), await presenter.read('positions')];
  clearInterval(timer);
  between();
  const pixels = readTexture(gl, texture);
  renderer.dispose();
  expect(gl.getError()).toBe(0);
  return { hits, positions, pixels };
}

function readTexture(gl, texture) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  for (const name of ['ROW_LENGTH', 'SKIP_PIXELS', 'SKIP_ROWS']) gl.pixelStorei(gl[`PACK_${name}`], 0);
  const pixels = new Float32Array(4 * size.width * size.height);
  gl.readPixels(0, 0, size.width, size.height, gl.RGBA, gl.FLOAT, pixels);
  return pixels;
}

test.each(['floats', 'half floats'])(
  'blending %s, it draws the same in any state, and leaves that state be',
  async (blends) => {
    const gl = new OffscreenCanvas(7, 5).getContext('webgl2');
    const { getExtension } = WebGL2RenderingContext.prototype;
    if (blends === 'half floats')
      vi.spyOn(gl, 'getExtension').mockImplementation((name) =>
        name === 'EXT_float_blend' ? null : getExtension.call(gl, name),
      );
    const clean = await visit(gl, () => {});
    expect([sum(clean.hits) > 10, sum(clean.hits) < 35, sum(clean.pixels) > 50]).toEqual([true, true, true]);

    leaveAwkwardState(gl);
    const before = readState(gl);
    expect(Object.keys(before).length).toBeGreaterThan(140);
    const changed = new Set();
    const awkward = await visit(gl, () => {
      for (const [name, value] of Object.entries(readState(gl)))
        if (Array.isArray(value) ? `${value}` !== `${before[name]}` : value !== before[name])
          changed.add(name);
    });
    expect([...changed]).toEqual([]);
    expect(awkward).toEqual(clean);
    expect([gl.canvas.width, gl.canvas.height]).toEqual([7, 5]);
  },
);
