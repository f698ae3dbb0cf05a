const EXPORT = 'Export it as CSV.';
const UNPACK = 'Unpack it, and open the files that it holds.';

/** The bytes that a file starts with, what it is, and what to do. The first that fits counts. */
const KINDS: readonly (readonly [readonly string[], string, string])[] = [
  [['\xd0\xcf\x11\xe0'], 'an old Excel or Office file', 'Save it as CSV.'],
  [
    ['7z\xbc\xaf', 'Rar!\x1a', '\xfd7zXZ', 'BZh91AY', '\x28\xb5\x2f\xfd'],
    'a packed file, and not by gzip',
    UNPACK,
  ],
  [['\0\0\x27\x0a'], 'a shapefile', 'Export it as GeoJSON.'],
  [['SQLite format 3'], 'a GeoPackage or another SQLite database', 'Export it as GeoJSON or CSV.'],
  [['\x89HDF', 'CDF\x01', 'CDF\x02'], 'an HDF5 or NetCDF file', 'Export it as CSV or Parquet.'],
  [['\x93NUMPY'], 'a NumPy array', EXPORT],
  [['MATLAB 5.0'], 'a MATLAB file', EXPORT],
  [['\x80\x04\x95', '\x80\x05\x95'], 'a Python pickle', 'Export it as CSV or Parquet.'],
  [['#ROSBAG', '\x89MCAP'], 'a ROS bag', 'Export its poses as CSV.'],
  [['FEA1'], 'a Feather file of version 1', 'Save it again as version 2.'],
  [['%PDF-'], 'a PDF', 'Open the data that it was made from.'],
  [['glTF'], 'a glTF model', 'Export its lines as OBJ.'],
  [
    ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'],
    'an image',
    'Open a file of coordinates.',
  ],
];

/** Throws for files that people will try, saying what they are. `bytes` has a character for each byte. */
export function refuseUnreadable(bytes: string): void {
  const refuse = (kind: string, advice: string): never => {
    throw new TypeError(`This is ${kind}, which cannot be read. ${advice}`);
  };
  if (bytes.startsWith('PK\x03\x04')) {
    if (/xl\/(work|_rels|theme|styles)|opendocument\.spreadsheet/.test(bytes))
      refuse('a spreadsheet workbook', 'Save it as CSV.');
    if (bytes.includes('[Content_Types].xml')) refuse('an Excel or Office file', 'Save it as CSV.');
    refuse('a ZIP archive', UNPACK);
  }
  if (bytes.startsWith('ustar', 257) && bytes.includes('\0')) refuse('a tar archive', UNPACK);
  if (bytes.includes('\0')) {
    if (bytes.startsWith('.FIT', 8)) refuse('a FIT activity', 'Export it as GPX.');
    if (bytes.startsWith('ftyp', 4) || bytes.startsWith('RIFF'))
      refuse('an image or a video', 'Open a file of coordinates.');
  }
  for (const [starts, kind, advice] of KINDS) {
    if (starts.some((start) => bytes.startsWith(start))) refuse(kind, advice);
  }
}
