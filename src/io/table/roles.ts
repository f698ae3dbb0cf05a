// What a column holds, going by its header. The names are those that real tools write.
import type { Role } from './table.ts';

/** `height` is an axis that says it points up. `date` is a day, whose time may be in another column. */
export type Part = Role | 'height' | 'date' | 'upX' | 'upY' | 'upZ';

export interface Heading {
  /** In lower case, without the unit. */
  readonly words: readonly string[];
  readonly unit?: string;
}

const BRACKETED_UNIT = /[([]([^()[\]]*)[)\]]$/;
const SUFFIXED_UNIT =
  /(?: in |[ _/])(m|mm|cm|km|um|µm|nm|px|ft|in|meters|metres|feet|deg|degrees|s|secs?|(?:milli|micro|nano)?seconds|ms|msec|millis|us|µs|usec|micros|ns|nsec|nanos|min|minutes|hours|days|hhmm(?:ss)?)$/i;
/** As in `timeMs` and `TimeUS`. After any other word these letters could mean anything. */
const TIME_UNIT = /(?<=time|timestamp)_?(ms|millis|us|micros|ns|nanos|sec|seconds|h)$/i;
const ANGLE_UNIT = /(?<=lat|latitude|lon|long|lng|longitude)[ _/]?(rad|radians)$/i;
const TEMPERATURE = /^(°|deg ?)?[CFK]$/;
/** In a table with one of these columns and a latitude, `track` is a compass heading and not an id. */
const NAVIGATION = /^(callsign|hex|squawk|gs|groundspeed|climb)$/;

const THING =
  '(individual|animal|bird|fish|cell|particle|object|obj|agent|ped|pedestrian|pers|person|player|vehicle|veh|vessel|ship|boat|drone|flight|aircraft|taxi|bus|user|device|float|buoy|drifter|storm|body|entity|subject)';
const NUMBER = '(id|uuid|identifier|n|no|nr|number|index|name)';
const TRACK = '(track|trajectory|traj|trip|tracklet)';
const PLACE = '(location|gps|position|pos|decimal)?';

/** For each part, the names that mean it, best first. They match a header's words, run together. */
const NAMES = {
  id: [
    `${TRACK}${NUMBER}`,
    'individuallocalidentifier|mmsi|icao(24)?|particle',
    TRACK,
    `${THING}${NUMBER}`,
    'id',
    `${THING}|taglocalidentifier|(tag|path|line|route)id|tag|callsign|identifier|[tu]id`,
  ],
  time: [
    '(base)?datetime(utc|gmt)?|(utc|gps|unix)?timestamp(utc)?|positiont',
    '(utc|gps|unix|iso|epoch|elapsed|global)?time(utc|gmt)?|timestamps|zeit|temps|tiempo|uhrzeit',
    't',
    'sim(ulation)?time|(rel|relative)time',
    'epoch|unix|utc|ts|stamp|seconds|secs?|elapsed|hhmm(ss)?',
    `frames?${NUMBER}?|framenum|fr|(time)?step|timepoint|tick|slice(n|no)?`,
  ],
  date: ['(utc|gps)?date(utc|gmt)?|datum|fecha'],
  longitude: [`${PLACE}(longitude|long|lon|lng)(dd|wgs84)?`],
  latitude: [`${PLACE}(latitude|lat)(dd|wgs84)?`],
  height: [
    `${PLACE}(altitude|alt|elevation|elev|ele)`,
    'heightabove(msl|meansealevel)|geoaltitude',
    'heightaboveellipsoid|baroaltitude',
    'height|h|up|heightraw',
  ],
  upX: ['upx'],
  upY: ['upy'],
  upZ: ['upz'],
};
const PATTERNS = Object.entries(NAMES).map(
  ([part, ranks]) => [part as Part, ranks.map((names) => new RegExp(`^(?:${names})$`))] as const,
);

const AXES = ['x', 'y', 'z'] as const;
const AXIS_WORDS = new Map([
  ...AXES.flatMap((axis) =>
    [axis, `t${axis}`, `p${axis}`, `pos${axis}`, `${axis}pos`, `position${axis}`, `${axis}position`]
      .concat([`coord${axis}`, `${axis}coord`, `point${axis}`])
      .map((word) => [word, axis] as const),
  ),
  ...(['east', 'easting'].map((word) => [word, 'x']) as [string, 'x'][]),
  ...(['north', 'northing'].map((word) => [word, 'y']) as [string, 'y'][]),
]);
/** Words beside an axis that only say that it is a position. */
const POSITION =
  /^(p|pos|position|coord|coordinates?|point|axis|location|loc|centroid|cent(er|re)|translation)$/;
/** Words beside an axis that make it something else: a velocity, a turn, a size, a direction or an error. */
const NO_POSITION =
  /^([abdfnqvw]|vel|velocity|speed|acc|accel|acceleration|force|gyro?|mag|angular|rot|rotation|quat|orientation|size|width|scale|min|max|up|front|left|normal|dir|direction|delta|err|error|std|sigma|var|cov)$/;

const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|average|mean):?$/i;

/** Whether a cell labels the row that a spreadsheet adds below a table. */
export function isTotal(cell: string): boolean {
  return TOTAL.test(cell);
}

export function parseHeading(header: string): Heading {
  const text = header.slice(0, 80).trim();
  const match =
    BRACKETED_UNIT.exec(text) ?? SUFFIXED_UNIT.exec(text) ?? TIME_UNIT.exec(text) ?? ANGLE_UNIT.exec(text);
  const words = text
    .slice(0, match?.index)
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll})/gu, '$& ')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu);
  return { words: words ?? [], unit: match?.[1].trim() || undefined };
}

/** For each part, the columns with the best claim to it. More than one is a tie. */
export function findParts(names: readonly string[]): Record<Part, number[]> {
  const headings = names.map(parseHeading);
  const keys = withoutLookalikes(headings);
  const parts = findAxes(headings) as Record<Part, number[]>;
  for (const [part, ranks] of PATTERNS) {
    const best = ranks.find((pattern) => keys.some((key) => pattern.test(key)));
    parts[part] = keys.flatMap((key, column) => (best?.test(key) ? [column] : []));
  }
  return parts;
}

/** Each heading's words, run together, or nothing where they only look like the name of a part. */
function withoutLookalikes(headings: readonly Heading[]): string[] {
  const keys = headings.map(({ words }) => words.join(''));
  const isNavigation = keys.some((key) => NAVIGATION.test(key)) && keys.some((key) => /^lat/.test(key));
  return keys.map((key, column) => {
    const { unit = '' } = headings[column];
    const isHeading = key === 'track' && (isNavigation || /^(°|deg)/i.test(unit));
    return isHeading || TEMPERATURE.test(unit) ? '' : key;
  });
}

/** Whether a row of cells is a header that names a position. */
export function namesPosition(cells: readonly string[]): boolean {
  const { x, y, z, height, longitude, latitude } = findParts(cells);
  return (x.length > 0 && y.length + z.length + height.length > 0) || longitude.length * latitude.length > 0;
}

/** Axes come in families whose other words are the same, such as `XSmooth` and `YSmooth`. The plainest wins. */
function findAxes(headings: readonly Heading[]): Record<'x' | 'y' | 'z', number[]> {
  const members = headings.flatMap(({ words }, column) => {
    const at = words.findIndex((word) => AXIS_WORDS.has(word));
    const others = words.filter((word, i) => i !== at && !POSITION.test(word));
    if (at < 0 || others.some((word) => NO_POSITION.test(word))) return [];
    return [{ column, axis: AXIS_WORDS.get(words[at]), family: others.join(' ') }];
  });
  const across = new Set(members.filter(({ axis }) => axis !== 'x').map(({ family }) => family));
  const whole = new Set(
    members.filter(({ axis, family }) => axis === 'x' && across.has(family)).map(({ family }) => family),
  );
  const families = whole.size === 0 || whole.has('') ? new Set(['']) : whole;
  const [x, y, z] = AXES.map((wanted) =>
    members.filter(({ axis, family }) => axis === wanted && families.has(family)).map(({ column }) => column),
  );
  return { x, y, z };
}
