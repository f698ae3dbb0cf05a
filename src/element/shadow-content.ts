import type { Engine } from '../engine/engine.ts';
import type { Shape } from '../model/shape.ts';

const STYLE = `
:host { display: block; width: 100%; aspect-ratio: 16/9; contain: content }
:host([hidden]) { display: none }
div { position: absolute; inset: 0 }
#children { display: grid; place-content: safe center; overflow: auto }
#children[hidden] { display: none }`;

const FILE_NAME = /^(data|file|points)$|\.(svgz?|png|jpe?g|webp|gif|avif|bmp|ico|glb|ply|gz)$/i;

/** The words that some shapes spell. A shape from a file is named after the file, which is no use to a screen reader. */
export function listWords(shapes: readonly Pick<Shape, 'name'>[]): string {
  return shapes.flatMap(({ name }) => (FILE_NAME.test(name) ? [] : name)).join(', ');
}

/** What is inside the tag: the picture, or until there is one, its children. */
export class ShadowContent {
  /** Where the engine goes. */
  readonly picture = document.createElement('div');
  private readonly children = Object.assign(document.createElement('div'), { id: 'children' });
  private readonly words = Object.assign(document.createElement('span'), { id: 'words', hidden: true });
  private readonly root: ShadowRoot;

  constructor(private readonly host: HTMLElement) {
    this.root = host.attachShadow({ mode: 'open' });
    this.children.append(document.createElement('slot'));
    this.root.append(this.picture, this.children, this.words);
    this.showsPicture = false;
  }

  /** A policy may forbid style elements. A sheet belongs to one document, and is dropped when the tag leaves it. */
  adoptStyle(): void {
    const page = this.host.ownerDocument.defaultView;
    if (!page || this.root.adoptedStyleSheets.length > 0) return;
    const sheet = new page.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.root.adoptedStyleSheets = [sheet];
  }

  set showsPicture(shows: boolean) {
    if (this.picture.inert === !shows) return;
    // It keeps its size and its place, or the engine would not draw.
    this.picture.style.opacity = shows ? '' : '0';
    this.picture.inert = !shows;
    this.children.hidden = shows;
  }

  /** The tag's label or the shapes' words name the picture, and the children describe it. With neither, the children name it. */
  label({ details, canvas }: Engine): void {
    const words = this.host.ariaLabel || listWords((details.shapes ?? []) as Shape[]);
    if (this.words.textContent !== words) this.words.textContent = words;
    // Where these come to nothing, the canvas keeps the name that the engine gave it.
    for (const [attribute, id] of [
      ['aria-labelledby', words ? 'words' : 'children'],
      ['aria-describedby', words ? 'children' : 'words'],
    ])
      if (canvas.getAttribute(attribute) !== id) canvas.setAttribute(attribute, id);
  }
}
