import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import {
  type ExportFormat,
  type ExportOptions,
  FPS,
  MILLIMETRES,
  SECONDS,
  SIDE,
} from '../io/export/options.ts';
import { choice, type NumberParam, parseValue } from '../model/params.ts';
import { addControl, type Control } from './control.ts';

const SCREEN = 'same as screen';
const CUSTOM = 'custom';
const SIZES = [SCREEN, '1280 × 720', '1920 × 1080', '3840 × 2160', '1080 × 1080', '1080 × 1920', CUSTOM];

const VIDEOS: ExportFormat[] = ['mp4', 'webm'];
const PICTURES: ExportFormat[] = ['png', ...VIDEOS];

const NUMBERS = {
  width: { ...SIDE, label: 'Width', unit: 'px', formats: PICTURES },
  height: { ...SIDE, label: 'Height', unit: 'px', formats: PICTURES },
  seconds: {
    ...SECONDS,
    label: 'Length',
    unit: 's',
    formats: VIDEOS,
    hint: 'From the current time, at the current speed',
  },
  fps: { ...FPS, label: 'Frame rate', unit: 'fps', formats: VIDEOS },
  millimetres: { ...MILLIMETRES, label: 'Longest side', unit: 'mm', formats: ['stl'] as ExportFormat[] },
} satisfies Record<string, NumberParam & { formats: ExportFormat[] }>;

type NumberName = keyof typeof NUMBERS;
const NAMES = Object.keys(NUMBERS) as NumberName[];

/** The rows that say what to export. */
export class ExportSettings {
  private wantedFormat: ExportFormat = 'png';
  private size = SCREEN;
  private readonly typed = Object.fromEntries(NAMES.map((name) => [name, NUMBERS[name].default]));
  private formatMenu?: { offers: string; control: Control };
  private readonly sizeMenu: Control;
  private readonly fields: Control[];

  constructor(
    private readonly folder: FolderApi,
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    const sizes = choice(SIZES, {
      default: SCREEN,
      label: 'Size',
      hint: 'The view shows just what the file will hold',
    });
    this.sizeMenu = addControl(folder, 'exportSize', sizes, {
      get: () => this.size,
      set: (size) => this.chooseSize(String(size)),
    });
    this.fields = NAMES.map((name) =>
      addControl(
        folder,
        name,
        { ...NUMBERS[name], slider: 'none' },
        {
          get: () => this.values[name],
          set: (value) => this.type(name, Number(value)),
          keepsBadText: true,
        },
      ),
    );
  }

  get format(): ExportFormat {
    return this.formats.includes(this.wantedFormat) ? this.wantedFormat : 'png';
  }

  /** The shape of a picture or a video, unless it is the screen's. */
  get aspect(): number | null {
    const { width, height } = this.typed;
    return this.size === SCREEN || !PICTURES.includes(this.format) ? null : width / height;
  }

  /** A field that still holds refused text is read again, which throws its error. */
  toOptions(): ExportOptions {
    const names = NAMES.filter((name) => NUMBERS[name].formats.includes(this.format));
    for (const name of names) {
      const field = this.field(name);
      if (!field.ariaInvalid) continue;
      field.focus();
      this.type(name, parseValue(NUMBERS[name].label, NUMBERS[name], field.value));
    }
    return Object.fromEntries(names.map((name) => [name, this.values[name]]));
  }

  refresh(): void {
    this.refreshFormats();
    this.sizeMenu.setHidden(!PICTURES.includes(this.format));
    this.sizeMenu.refresh();
    for (const [i, name] of NAMES.entries()) {
      this.fields[i].setHidden(!NUMBERS[name].formats.includes(this.format));
      this.fields[i].refresh();
    }
  }

  private get formats(): ExportFormat[] {
    const { mesh } = this.engine.picture;
    if (!mesh) return PICTURES;
    return mesh.unprintable ? [...PICTURES, 'glb'] : [...PICTURES, 'glb', 'stl'];
  }

  private get values(): Record<string, number> {
    if (this.size !== SCREEN) return this.typed;
    // H.264 has no odd sizes.
    const fit = (side: number): number => (VIDEOS.includes(this.format) ? side + (side % 2) : side);
    const { width, height } = this.engine.size;
    return { ...this.typed, width: fit(width), height: fit(height) };
  }

  private field(name: NumberName): HTMLInputElement {
    return this.folder.element.querySelector(`[name=${name}]`) as HTMLInputElement;
  }

  private chooseSize(size: string): void {
    const [width, height] = size.includes('×')
      ? size.split('×').map(Number)
      : [this.values.width, this.values.height];
    Object.assign(this.typed, { width, height });
    for (const name of ['width', 'height'] as const) this.field(name).ariaInvalid = null;
    this.size = size;
    this.onChange();
  }

  private type(name: NumberName, value: number): void {
    if ((name === 'width' || name === 'height') && value !== this.values[name]) {
      Object.assign(this.typed, this.values);
      this.size = CUSTOM;
    }
    this.typed[name] = value;
    this.onChange();
  }

  private refreshFormats(): void {
    const { formats } = this;
    const offers = formats.join();
    if (this.formatMenu?.offers !== offers) {
      this.formatMenu?.control.dispose();
      const control = addControl(
        this.folder,
        'format',
        choice(formats, { default: 'png', label: 'Format' }),
        {
          index: 0,
          get: () => this.format,
          set: (format) => {
            this.wantedFormat = format as ExportFormat;
            this.onChange();
          },
        },
      );
      this.formatMenu = { offers, control };
    }
    this.formatMenu.control.refresh();
  }
}
