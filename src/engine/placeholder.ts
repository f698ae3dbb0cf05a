const NOTICE = "Paused: this page has reached the browser's cap on WebGL contexts.";
const NOTICE_STYLE =
  'position:absolute;left:0;right:0;bottom:0;margin:0;padding:4px 8px;background:#000b;color:#fff;' +
  'font:12px/1.3 system-ui,sans-serif;text-align:center;pointer-events:none';

/** What an engine's box shows while it has no context: its last picture, and why it does not go on. */
export class Placeholder {
  private still?: HTMLCanvasElement;
  private readonly notice = Object.assign(document.createElement('p'), {
    role: 'status',
    textContent: NOTICE,
  });
  private showsNotice = false;

  constructor(private readonly box: HTMLElement) {
    this.notice.style.cssText = NOTICE_STYLE;
  }

  get hasPicture(): boolean {
    return this.still !== undefined;
  }

  keepPicture(canvas: HTMLCanvasElement): void {
    const { width, height } = canvas;
    this.dropPicture();
    this.still = Object.assign(document.createElement('canvas'), { width, height, ariaHidden: 'true' });
    this.still.getContext('2d')?.drawImage(canvas, 0, 0);
    this.still.style.cssText = canvas.style.cssText;
    this.show();
  }

  dropPicture(): void {
    this.still?.remove();
    this.still = undefined;
  }

  setNotice(isShown: boolean): void {
    this.showsNotice = isShown;
    if (isShown) this.show();
    else this.notice.remove();
  }

  /** To be called again after a new canvas has emptied the box. */
  show(): void {
    const { box, still, notice } = this;
    if (still && !still.parentNode) box.firstElementChild?.after(still);
    if (this.showsNotice && !notice.parentNode) box.append(notice);
  }
}
