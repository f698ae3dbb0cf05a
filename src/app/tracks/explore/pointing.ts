import type { Engine } from '../../../engine/engine.ts';
import { clamp } from '../../../model/params.ts';
import { element } from '../../../panel/dom.ts';
import { trackId } from '../../../scenes/tracks/overlay/format.ts';
import { findPixel } from '../../../scenes/tracks/overlay/marker.ts';
import { attempt } from '../../messages.ts';
import { readMarker, setText, showReadings } from './readings.ts';
import type { Selection } from './selection.ts';
import type { Shown } from './shown.ts';

/** From the edge of a marker's disc, in pixels. */
const REACH = { pointer: 10, finger: 22 };
/** A press that moves less is a click or a tap. */
const SLOP_PIXELS = 6;
/** A marker keeps its name until it has flown this far from a pointer that rests. */
const LEASH_PIXELS = 60;
const TIP_GAP = 16;
const MOST_READINGS = 12;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Names the marker under the pointer, and selects it on a click or a tap. */
export class Pointing {
  private readonly title = element('strong');
  private readonly readings = element('dl');
  readonly tip = element(
    'div',
    { id: 'marker-tip', className: 'card', role: 'tooltip', hidden: true },
    this.title,
    this.readings,
  );
  /** Where a mouse or a pen hovers, from the view's top left. */
  private pointer?: Point;
  private hovered?: { readonly track: number; readonly data: object; readonly at: Point };
  private isPicking = false;
  private press?: PointerEvent;

  constructor(
    private readonly engine: Engine,
    private readonly view: HTMLElement,
    private readonly selection: Selection,
    private readonly onHover: () => void,
  ) {
    view.addEventListener('pointerdown', (event) => {
      this.press = event.isPrimary && event.button === 0 && this.isOnPicture(event) ? event : undefined;
    });
    view.addEventListener('pointermove', (event) => this.move(event));
    view.addEventListener('pointerleave', () => this.leave());
    view.addEventListener('pointerup', (event) => {
      if (this.press?.pointerId === event.pointerId) void attempt('setting selected', () => this.tap(event));
      this.press = undefined;
    });
  }

  /** Returns the track that is named. */
  refresh(shown?: Shown): number | undefined {
    const isNamed = shown !== undefined && this.placeTip(shown);
    if (!isNamed) this.hovered = undefined;
    this.tip.hidden = !isNamed;
    this.view.toggleAttribute('data-hovers', isNamed);
    return this.hovered?.track;
  }

  private placeTip(shown: Shown): boolean {
    const { hovered, tip, view } = this;
    const { tracks, frame } = shown;
    if (hovered?.data !== tracks.data) return false;
    const marker = tracks.markerAt(hovered.track, frame.time);
    const pixel = marker && findPixel(shown, marker.world);
    if (!pixel) return false;
    const { clientWidth: width, clientHeight: height } = view;
    const { x, y } = hovered.at;
    const gap = Math.hypot(
      pixel[0] + (width - shown.width) / 2 - x,
      pixel[1] + (height - shown.height) / 2 - y,
    );
    if (gap > LEASH_PIXELS) return false;

    setText(this.title, trackId(tracks.data, hovered.track));
    showReadings(this.readings, readMarker(tracks, marker, frame.time).slice(0, MOST_READINGS));
    tip.hidden = false;
    const beside = (at: number, size: number, room: number): number =>
      clamp(at + TIP_GAP + size < room ? at + TIP_GAP : at - TIP_GAP - size, { min: 0, max: room });
    tip.style.translate = `${beside(x, tip.offsetWidth, width)}px ${beside(y, tip.offsetHeight, height)}px`;
    return true;
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    const travel = press ? Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) : 0;
    if (travel > SLOP_PIXELS) this.press = undefined;
    if (this.press) return;
    if (event.pointerType === 'touch' || event.buttons !== 0 || !this.isOnPicture(event)) {
      this.leave();
    } else {
      this.pointer = this.locate(event);
      if (!this.isPicking) void attempt('hover', () => this.hover());
    }
  }

  private leave(): void {
    this.pointer = undefined;
    if (!this.hovered) return;
    this.hovered = undefined;
    this.onHover();
  }

  /** One pick at a time, each of where the pointer is by then. */
  private async hover(): Promise<void> {
    this.isPicking = true;
    try {
      for (let at: Point | undefined; this.pointer && this.pointer !== at; ) {
        at = this.pointer;
        const data = this.selection.data;
        const track = await this.pick(at, REACH.pointer);
        this.hovered = this.pointer && data && track !== undefined ? { track, data, at } : undefined;
        this.onHover();
      }
    } finally {
      this.isPicking = false;
    }
  }

  /** A marker that is named is the one that is meant, even if it has flown on a little. */
  private async tap(event: PointerEvent): Promise<void> {
    const { selection, hovered } = this;
    const { data } = selection;
    const { x, y } = this.locate(event);
    const isNamed = hovered && Math.hypot(hovered.at.x - x, hovered.at.y - y) <= SLOP_PIXELS;
    const track = isNamed
      ? hovered.track
      : await this.pick({ x, y }, event.pointerType === 'touch' ? REACH.finger : REACH.pointer);
    if (data !== selection.data) return;
    if (track !== undefined) await selection.select(track);
    else if (selection.track !== undefined && !selection.isFollowing) await selection.clear();
  }

  private pick({ x, y }: Point, reach: number): Promise<number | undefined> {
    return this.engine.pick(x, y, { reach: reach + Number(this.engine.params.size ?? 0) / 2 });
  }

  private isOnPicture({ target }: Event): boolean {
    const { canvas, details } = this.engine;
    return details.tracks !== undefined && (target === canvas || target === canvas.parentElement);
  }

  private locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.view.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
