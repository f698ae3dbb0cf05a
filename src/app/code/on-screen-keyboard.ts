/** A browser's own bars come and go by less than this, in CSS pixels. */
const SMALLEST_KEYBOARD = 120;

/** A keyboard covers the page and does not resize it. So while one is open for `field`, the page shrinks to what shows. */
export function fitAboveKeyboard(field: HTMLElement, onFitted: () => void): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { classList, style } = document.body;
  const fit = (): void => {
    const isCovered =
      document.documentElement.clientHeight - viewport.height * viewport.scale > SMALLEST_KEYBOARD;
    const isOpen = isCovered && document.activeElement === field;
    classList.toggle('has-keyboard', isOpen);
    style.top = isOpen ? `${viewport.offsetTop}px` : '';
    style.height = isOpen ? `${viewport.height}px` : '';
  };
  viewport.addEventListener('resize', () => {
    fit();
    onFitted();
  });
  viewport.addEventListener('scroll', fit);
  field.addEventListener('focusin', fit);
}
