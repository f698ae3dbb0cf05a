import type { Backend } from '../gpu/backend.ts';
import { NEED } from '../render/context-pool.ts';
import { ContextUser } from '../render/context-user.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Clock } from './clock.ts';
import { Placeholder } from './placeholder.ts';
import type { Viewport } from './viewport.ts';

/** The pool member for a renderer that draws in an element. It keeps the last picture on show when it gives up its context. */
export class ViewContextUser extends ContextUser {
  private readonly placeholder: Placeholder;
  /** How many frames had finished when its context was opened. */
  private framesBefore = 0;
  /** The instant that the kept picture shows, until anything else outdates it. */
  private keptTime?: number;
  private isFollowing = false;

  constructor(
    findRenderer: () => Renderer | undefined,
    private readonly viewport: Viewport,
    private readonly clock: Clock,
  ) {
    super(findRenderer, true);
    this.placeholder = new Placeholder(viewport.box);
  }

  override async open(open: () => Promise<Backend>): Promise<Backend> {
    const backend = await super.open(open);
    this.framesBefore = this.renderer?.stats.frames ?? 0;
    // The new canvas is blank, and whatever call wanted it may change the picture.
    this.keptTime = undefined;
    return backend;
  }

  override beforeRelease(): void {
    const { renderer } = this;
    if (!renderer || !this.hasDrawn(renderer)) return;
    this.follow(renderer);
    this.placeholder.keepPicture(renderer.canvas as HTMLCanvasElement);
    this.keptTime = renderer.isCurrent ? renderer.time : undefined;
  }

  override onEvicted(): void {
    const { renderer, keptTime } = this;
    if (!renderer?.gpu.isLost) return;
    // Chrome paints a lost canvas white.
    (renderer.canvas as HTMLCanvasElement).style.opacity = '0';
    // This wakes the loop, which waits for a context if it is in view.
    renderer.announce('outdated');
    this.keptTime = keptTime;
  }

  protected override needBetweenCalls(renderer: Renderer): number {
    if (!this.viewport.isVisible || renderer.isHalted) return NEED.none;
    const hasDrawn = this.hasDrawn(renderer);
    if (this.clock.playing) return hasDrawn || this.placeholder.hasPicture ? NEED.lasting : NEED.frame;
    const isCurrent = hasDrawn ? renderer.isCurrent : this.keptTime === renderer.time;
    return isCurrent ? NEED.spare : NEED.frame;
  }

  protected override setLeftOut(isLeftOut: boolean): void {
    super.setLeftOut(isLeftOut);
    if (this.renderer) this.placeholder.setNotice(isLeftOut);
  }

  /** Whether its own canvas has a picture. */
  private hasDrawn(renderer: Renderer): boolean {
    return !renderer.gpu.isLost && renderer.stats.frames > this.framesBefore;
  }

  private follow(renderer: Renderer): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    renderer.on('change', () => this.placeholder.show());
    renderer.on('frame', () => this.placeholder.dropPicture());
    renderer.on('outdated', () => {
      this.keptTime = undefined;
    });
  }
}
