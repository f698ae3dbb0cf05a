import { Pane, type TpPluginBundle } from 'tweakpane';

const PROBE = 'midge-panel-probe';

/** Tweakpane's one picture, the strip of hues, is a data URL, which a Content Security Policy may forbid. */
const HUES_PICTURE = /url\(data:image\/png[^)]*\)/;
const HUES_GRADIENT = 'linear-gradient(to right,red,yellow,lime,cyan,blue,magenta,red)';

/** A sheet can be adopted only within the document that made it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Tweakpane puts a `<style>` in the head of the script's document. That reaches neither a shadow root nor an iframe,
 * and `default-src 'self'` forbids it. This pane has whichever root it is in adopt its styles instead.
 */
export class StyledPane extends Pane {
  /** Tweakpane's constructor registers its own styles through this too, so it can use no field of this class. */
  override registerPlugin({ css, ...bundle }: TpPluginBundle): void {
    super.registerPlugin(bundle);
    if (!css) return;
    const rules = bundle.id === 'default' ? css.replace(HUES_PICTURE, HUES_GRADIENT) : css;
    onConnect(this.element.firstElementChild as Element, () => adoptStyles(this.element, rules));
  }
}

/** Calls `listener` now if `parent` is in a document, and whenever it is put in one. Only a custom element is told of that. */
function onConnect(parent: Element, listener: () => void): void {
  if (!customElements.get(PROBE)) {
    customElements.define(
      PROBE,
      class extends HTMLElement {
        connectedCallback(): void {
          this.dispatchEvent(new Event('connect'));
        }
      },
    );
  }
  const probe = Object.assign(document.createElement(PROBE), { hidden: true });
  probe.addEventListener('connect', listener);
  parent.append(probe);
}

function adoptStyles(element: Element, css: string): void {
  const { ownerDocument } = element;
  // A document that is never shown, such as a template's, has none.
  if (!ownerDocument.defaultView) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, sheets);
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
