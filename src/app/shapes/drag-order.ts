const SLOP_PIXELS = 6;
/** Within this of either end of the row, a drag scrolls it. */
const EDGE_PIXELS = 24;
const SCROLL_PIXELS = 8;

/** Lets a mouse or a finger drag the children of a row to other places. The row itself is changed only by `move`. */
export function orderByDragging(
  row: HTMLElement,
  move: (from: number, to: number) => Promise<unknown>,
): void {
  row.addEventListener('pointerdown', (press) => {
    const items = [...row.children] as HTMLElement[];
    const from = items.findIndex((item) => item.contains(press.target as Node));
    if (from >= 0 && items.length > 1 && press.isPrimary && press.button === 0) follow(press, items, from);
  });

  function follow(press: PointerEvent, items: HTMLElement[], from: number): void {
    const pitch = items[1].offsetLeft - items[0].offsetLeft;
    const start = press.clientX + row.scrollLeft;
    const ended = new AbortController();
    const { signal } = ended;
    let [pointerX, to, isDragging] = [press.clientX, from, false];

    const showDrag = (): void => {
      const reach = pointerX + row.scrollLeft - start;
      const offset = Math.min(Math.max(reach, -from * pitch), (items.length - 1 - from) * pitch);
      to = from + Math.round(offset / pitch);
      for (const [i, item] of items.entries()) {
        const makesWay = Number(i < from && i >= to) - Number(i > from && i <= to);
        item.style.translate = `${i === from ? offset : makesWay * pitch}px`;
      }
    };
    const scrollAtEnds = (): void => {
      if (signal.aborted) return;
      const { left, right } = row.getBoundingClientRect();
      row.scrollLeft +=
        SCROLL_PIXELS * (Number(pointerX > right - EDGE_PIXELS) - Number(pointerX < left + EDGE_PIXELS));
      showDrag();
      requestAnimationFrame(scrollAtEnds);
    };
    const onMove = ({ pointerId, clientX }: PointerEvent): void => {
      if (pointerId !== press.pointerId) return;
      pointerX = clientX;
      if (isDragging) showDrag();
      if (isDragging || Math.abs(clientX - press.clientX) <= SLOP_PIXELS) return;
      isDragging = true;
      // The click that ends the drag then goes to the row, and presses no item.
      row.setPointerCapture(pointerId);
      items[from].classList.add('dragged');
      scrollAtEnds();
    };
    const onEnd = async ({ type, pointerId }: PointerEvent): Promise<void> => {
      if (pointerId !== press.pointerId) return;
      ended.abort();
      if (type === 'pointerup' && to !== from) await move(from, to);
      settle(row);
    };
    addEventListener('pointermove', onMove, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, onEnd, { signal });
  }
}

/** Puts each item back in its own place. */
export function settle(row: HTMLElement): void {
  for (const item of row.children as HTMLCollectionOf<HTMLElement>) {
    item.classList.remove('dragged');
    item.style.translate = '';
  }
}
