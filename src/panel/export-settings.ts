import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import type { ExportFormat } from '../io/export/formats.ts';
import {
  type ExportOptions,
  FPS,
  MILLIMETRES,
  QUALITY,
  SAMPLES,
  SECONDS,
  SIDE,
} from '../io/export/options.ts';
import { choice, clamp, type NumberParam, toggle } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import { allClouds } from '../model/picture.ts';
import type { Lods } from '../model/readers.ts';
import { addControl, type Control } from './control.ts';
import { LodSettings } from './export-lods.ts';

const SCREEN = 'same as screen';
const CUSTOM = 'custom';
const SIZES = [SCREEN, '1280 × 720', '1920 × 1080', '3840 × 2160', '1080 × 1080', '1080 × 1920', CUSTOM];

/** In the menu of formats: a GLB with levels of detail and baked maps. */
const FOR_GAMES = 'glb for games';

type Offer = ExportFormat | typeof FOR_GAMES;

const VIDEOS: ExportFormat[] = ['mp4', 'webm'];
const SEQUENCES: ExportFormat[] = [...VIDEOS, 'frames'];
const PICTURES: ExportFormat[] = ['png', ...SEQUENCES];

const NUMBERS = {
  width: { ...SIDE, label: 'Width', unit: 'px', formats: PICTURES },
  height: { ...SIDE, label: 'Height', unit: 'px', formats: PICTURES },
  samples: {
    ...SAMPLES,
    label: 'Samples',
    formats: PICTURES,
    hint: 'More samples of each marker remove grain, and take that many times as long',
  },
  seconds: {
    ...SECONDS,
    label: 'Length',
    unit: 's',
    formats: SEQUENCES,
    hint: 'At the current speed. For a scene that loops or ends, it starts as the whole of it',
  },
  fps: { ...FPS, label: 'Frame rate', unit: 'fps', formats: SEQUENCES },
  millimetres: { ...MILLIMETRES, label: 'Longest side', unit: 'mm', formats: ['stl'] as ExportFormat[] },
} satisfies Record<string, NumberParam & { formats: ExportFormat[] }>;

/** Each shows only for a scene whose details have what it `needs`. */
const TOGGLES = {
  fromStart: {
    label: 'From the start',
    needs: 'duration',
    formats: SEQUENCES,
    hint: 'Or else from the current time',
  },
  legend: { label: 'Legend', needs: 'overlay', formats: PICTURES },
  clock: { label: 'Clock', needs: 'overlay', formats: PICTURES },
  scale: { label: 'Scale', needs: 'overlay', formats: PICTURES },
};

type ToggleName = keyof typeof TOGGLES;
const TOGGLE_NAMES = Object.keys(TOGGLES) as ToggleName[];

type NumberName = keyof typeof NUMBERS;
const NAMES = Object.keys(NUMBERS) as NumberName[];

/** The rows that say what to export. */
export class ExportSettings {
  private wantedOffer: Offer = 'png';
  private size = SCREEN;
  private readonly typed = Object.fromEntries(NAMES.map((name) => [name, NUMBERS[name].default]));
  private hasTypedLength = false;
  private quality = QUALITY.default;
  private readonly ticked = { fromStart: true, legend: true, clock: true, scale: true };
  private formatMenu?: { offers: string; control: Control };
  private readonly sizeMenu: Control;
  private readonly qualityMenu: Control;
  private readonly fields: Control[];
  private readonly toggles: Control[];
  private readonly lodSettings: LodSettings;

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
          set: (value) => this.takeTyped(name, Number(value)),
          keepsBadText: true,
        },
      ),
    );
    const qualities = { ...QUALITY, label: 'Quality', hint: 'A better video is a bigger file' };
    this.qualityMenu = addControl(folder, 'quality', qualities, {
      get: () => this.quality,
      set: (quality) => {
        this.quality = quality as typeof QUALITY.default;
      },
    });
    // A scene can have a parameter named scale.
    this.toggles = TOGGLE_NAMES.map((name) =>
      addControl(folder, `export-${name}`, toggle({ ...TOGGLES[name], default: true }), {
        get: () => this.ticked[name],
        set: (isTicked) => {
          this.ticked[name] = Boolean(isTicked);
        },
      }),
    );
    this.lodSettings = new LodSettings(folder);
  }

  get format(): ExportFormat {
    return this.offer === FOR_GAMES ? 'glb' : this.offer;
  }

  /** The shape of a picture or a video, unless it is the screen's. */
  get aspect(): number | null {
    const { width, height } = this.typed;
    return this.size === SCREEN || !PICTURES.includes(this.format) ? null : width / height;
  }

  /** A field that still holds refused text is read again, which throws its error. */
  toOptions(): ExportOptions {
    if (this.lods) return this.lodSettings.toOptions(this.lods);
    const names = NAMES.filter((name) => this.applies(name));
    for (const name of names) {
      const field = this.field(name);
      if (!field.ariaInvalid) continue;
      field.focus();
      this.takeTyped(name, parseValue(NUMBERS[name].label, NUMBERS[name], field.value));
    }
    const numbers = Object.fromEntries(names.map((name) => [name, this.values[name]]));
    const offered = TOGGLE_NAMES.filter((name) => this.offers(name));
    const { fromStart, ...overlay } = Object.fromEntries(offered.map((name) => [name, this.ticked[name]]));
    return { ...numbers, ...overlay, ...(fromStart && { start: 0 }), quality: this.quality };
  }

  refresh(): void {
    this.refreshFormats();
    this.sizeMenu.setHidden(!PICTURES.includes(this.format));
    this.sizeMenu.refresh();
    this.qualityMenu.setHidden(!VIDEOS.includes(this.format));
    for (const [i, name] of NAMES.entries()) {
      this.fields[i].setHidden(!this.applies(name));
      this.fields[i].refresh();
    }
    for (const [i, name] of TOGGLE_NAMES.entries()) this.toggles[i].setHidden(!this.offers(name));
    this.lodSettings.refresh(this.lods);
  }

  private get formats(): Offer[] {
    const { mesh } = this.engine.picture;
    if (!mesh) return PICTURES;
    const formats: Offer[] = [...PICTURES, 'glb'];
    if (mesh.lods) formats.push(FOR_GAMES);
    if (!mesh.unprintable) formats.push('stl');
    return formats;
  }

  private get offer(): Offer {
    return this.formats.includes(this.wantedOffer) ? this.wantedOffer : 'png';
  }

  /** The scene's levels of detail, if they are what is to be exported. */
  private get lods(): Lods | undefined {
    return this.offer === FOR_GAMES ? this.engine.picture.mesh?.lods : undefined;
  }

  private get values(): Record<string, number> {
    const values = this.hasTypedLength ? this.typed : { ...this.typed, seconds: this.defaultLength };
    if (this.size !== SCREEN) return values;
    // H.264 has no odd sizes.
    const fit = (side: number): number => (VIDEOS.includes(this.format) ? side + (side % 2) : side);
    const { width, height } = this.engine.size;
    return { ...values, width: fit(width), height: fit(height) };
  }

  /** The whole of a scene that ends, or one turn of a scene that loops, so that the video does too. */
  private get defaultLength(): number {
    const { params, details, speed } = this.engine;
    const loop = details.duration ?? params.loop;
    return typeof loop === 'number' && loop > 0 && speed > 0 ? clamp(loop / speed, SECONDS) : SECONDS.default;
  }

  private applies(name: NumberName): boolean {
    if (name === 'samples' && allClouds(this.engine.picture).length === 0) return false;
    return NUMBERS[name].formats.includes(this.format);
  }

  private offers(name: ToggleName): boolean {
    const { needs, formats } = TOGGLES[name];
    return this.engine.details[needs] !== undefined && formats.includes(this.format);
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

  private takeTyped(name: NumberName, value: number): void {
    if ((name === 'width' || name === 'height') && value !== this.values[name]) {
      Object.assign(this.typed, this.values);
      this.size = CUSTOM;
    }
    if (name === 'seconds' && value !== this.values.seconds) this.hasTypedLength = true;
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
        choice(formats, {
          default: 'png',
          label: 'Format',
          hint: 'Frames are numbered PNGs with alpha, in a ZIP. A GLB for games has levels of detail and baked maps',
        }),
        {
          index: 0,
          get: () => this.offer,
          set: (offer) => {
            this.wantedOffer = offer as Offer;
            this.onChange();
          },
        },
      );
      this.formatMenu = { offers, control };
    }
    this.formatMenu.control.refresh();
  }
}
