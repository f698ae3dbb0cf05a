import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';

/** For a frame to copy. Where frames are slower, there is no flicker to hide. */
const WAIT_MS = 100;
/** Code that takes longer to reach its count is shown growing. */
const LONGEST_MS = 300;

/** A copy of the last picture, which hides the few markers that new code starts with. Otherwise typing would flicker. */
export class FreezeFrame {
  private readonly cover = element('canvas', { className: 'freeze-frame', ariaHidden: 'true' });
  private hasCopy = false;
  private timer = 0;

  constructor(
    private readonly engine: Engine,
    private readonly view: HTMLElement,
  ) {
    engine.on('frame', () => {
      const { picture, lastFrame, params } = engine;
      const isPartial = picture.cloud && picture.cloud.count !== params.count;
      if (lastFrame.picture === picture && !isPartial) this.hide();
    });
  }

  /** A canvas can be copied only while it is being drawn. */
  async copyNextFrame(): Promise<void> {
    const { engine, cover } = this;
    this.hasCopy = false;
    if (!engine.picture.cloud || cover.isConnected) return;
    await new Promise<void>((resolve) => {
      const end = (): void => {
        stopListening();
        resolve();
      };
      const stopListening = engine.on('frame', () => {
        const { canvas } = engine;
        Object.assign(cover, { width: canvas.width, height: canvas.height });
        cover.getContext('2d')?.drawImage(canvas, 0, 0);
        this.hasCopy = true;
        end();
      });
      setTimeout(end, WAIT_MS);
      // Setting the time asks for a frame.
      if (!engine.playing) engine.time += 0;
    });
  }

  /** Shows the copy, if there is one, until a frame has all its markers or shortly after `built` has settled. */
  async show(built: Promise<void>): Promise<void> {
    const { engine, view, cover } = this;
    if (!this.hasCopy) return built;
    this.hasCopy = false;
    const [{ x, y, width, height }, corner] = [engine.canvas, view].map((box) => box.getBoundingClientRect());
    cover.style.cssText = `left: ${x - corner.x}px; top: ${y - corner.y}px; width: ${width}px; height: ${height}px`;
    view.append(cover);
    try {
      await built;
    } finally {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.hide(), LONGEST_MS);
    }
  }

  private hide(): void {
    if (!this.cover.isConnected) return;
    this.cover.remove();
    // This frees its pixels.
    this.cover.width = 0;
  }
}
