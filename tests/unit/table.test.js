import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openDelimited } from '../../src/io/table/delimited/index.ts';
import { openTable } from '../../src/io/table/index.ts';
import { parseNumber } from '../../src/io/table/numbers.ts';

async function gather(table) {
  const all = { rows: [], numbers: [], places: [], breaks: [] };
  for await (const batch of table.batches()) {
    const texts = table.names.map((_, column) => batch.texts(column));
    const numbers = table.names.map((_, column) => batch.numbers(column));
    all.breaks.push(...batch.breaks.map((row) => all.rows.length + row));
    for (let row = 0; row < batch.length; row++) {
      all.rows.push(texts.map((column) => column[row]));
      all.numbers.push(numbers.map((column) => column[row]));
      all.places.push(batch.place(row));
    }
  }
  const doubt = table.decimalAmbiguity([...table.names.keys()]);
  return { ...all, names: table.names, units: table.units, notes: table.notes, doubt };
}
const read = async (content, options) => gather(await openTable(new Blob([content]), options));
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');

/** It counts the bytes that are taken from it. */
class WatchedFile extends Blob {
  taken = 0;
  slice(...range) {
    const part = super.slice(...range);
    this.taken += part.size;
    return part;
  }
}

test.each([
  ['Run 7, by hand\n\nid,x,y\na,1,2', 'id|x|y'],
  ['sample,rate,note\nid,x,y\na,1,2', 'id|x|y'],
  ['fps,25,30\nid,x,y\na,1,2', 'id|x|y'],
  ['id,x,y\n-,-,-\na,1,2', 'id|x|y'],
  ['id | x | y\n:-- | --- | --:\na | 1 | 2', 'id|x|y'],
  ['sep=;\nid;x;y\na;1;2', 'id|x|y'],
  ['# a study\n# id x/m y/m\n#\na\t1\t2', 'id|x/m|y/m'],
  ['#timestamp [ns], p_x [m], p_y [m]\na,1,2', 'timestamp [ns]|p_x [m]|p_y [m]'],
  ['% columns: id x y\n  a   1 \t 2  ', 'id|x|y'],
  ['# my big loop\na 1 2', '||'],
  ['id  x (m)  y (m)\na 1 2', 'id|x (m)|y (m)'],
  [',one,two\na,1,2', '|one|two'],
  ['id , "x" , y,,\n "a" , 1 , 2,,', 'id|x|y'],
  ['id\t\tx\ty\na\t1\t\t2', 'id|x|y'],
  ['"Track\nID"|x|y\r\r\na|1|2\r\r\n', 'Track\nID|x|y'],
  ['Here it is:\n```csv\nid,x,y\na,1,2\n```', 'id|x|y'],
])('%j has the names %j over one row', async (text, names) => {
  const table = await read(text);
  expect([table.names.join('|'), table.rows]).toEqual([names, [['a', '1', '2']]]);
});

test('further rows of names and units are no data, but a row of gaps is', async () => {
  const trackMate = await read('ID,POSITION_X,POSITION_Y\nSpot ID,X,Y\nID,X,Y\n,(micron),(micron)\n1,2,3');
  expect(trackMate).toMatchObject({ units: ['', 'micron', 'micron'], places: ['line 5'] });
  expect((await read('time,lat,lon\nUTC,degrees_north,degrees_east\n5,1,2')).units[2]).toBe('degrees_east');
  expect((await read('id,x,y\na,NA,NA\na,,\na,1,2')).places).toEqual(['line 2', 'line 3', 'line 4']);
  expect((await read('a,NaN,NaN\na,1,2')).places).toEqual(['line 1', 'line 2']);
});

test.each([
  ['Bus 12\t1\t2', 'Bus 12|1|2'],
  ['Mon 3 Jan 2024 10:00,a,b,c,d,1,2', 'Mon 3 Jan 2024 10:00|a|b|c|d|1|2'],
  ['1,5 2,5', '1,5|2,5'],
  ['1 2\t3\t4', '1|2|3|4'],
])('spaces cut %j only if nothing else does', async (text, cells) => {
  expect((await read(text)).rows.map((row) => row.join('|'))).toEqual([cells]);
});

test("R's row names get a column of their own", async () => {
  const { names, numbers } = await read('"x" "y"\n"1" 5 6\n"2" 7 8');
  expect([names, numbers[1]]).toEqual([
    ['', 'x', 'y'],
    [2, 7, 8],
  ]);
});

test.each(['#N/A', '#¡DIV/0!', '#N/D', '#NV', '#ЗНАЧ!', '#SAKNAS', '#####'])(
  '%s is a cell, not a comment',
  async (cell) => {
    expect((await read(`x,y\n1,2\n${cell},3\n#4,5\n# 6,7\n//8,9`)).rows.join(' ')).toBe(`1,2 ${cell},3`);
  },
);

test('empty rows and repeated headers are breaks, but not at the ends', async () => {
  const { breaks, rows } = await read('x;y\n\n1;2\n;\n\n3;4\n# no break\n5;6\nx;y\n7;8\n\n');
  expect([breaks, rows.length]).toEqual([[1, 3], 4]);
});

test('a row that does not fit is refused by its line, or left out with a note', async () => {
  const text = `x,y,z,label\n${lines(20_000, (i) => ({ 15000: '1,2', 15001: '1,2,3,a,4,5' })[i] ?? '1,2,3,a')}7,8,9`;
  await expect(read(text)).rejects.toThrow('Line 15002: "1 2" has 2 cells, but the table has 4 columns.');
  const { rows, notes } = await read(text, { skipsBadRows: true });
  expect([rows.length, rows.at(-1)]).toEqual([19_999, ['7', '8', '9', '']]);
  expect(notes).toEqual([
    "2 lines were left out, from line 15002 on: the cells do not fit the table's 4 columns.",
  ]);
});

test('a cell too many is found far down, among rows that are otherwise even', async () => {
  const text = `x,y\n${lines(20_000, () => '1,2')}3,4,5\n6,7\n`;
  await expect(read(text)).rejects.toThrow('Line 20002: "3 4 5" has 3 cells');
});

test('quotation marks that enclose no cell are text', async () => {
  expect((await read('name,x,y\n"Big" hill,1,2\n5" nail,3,4')).rows.map(([name]) => name)).toEqual([
    '"Big" hill',
    '5" nail',
  ]);
});

test.each([
  ['1,234;5\n2,5;6', 1.234],
  ['1,234\t5\n2.5\t6', 1234],
  ['1.234;5,5\n2;6', 1234],
  ['1.234\t5\n2\t6', 1.234],
  ["1'234.5;5\n2;6", 1234.5],
  ['1\u202f234,5;5\n2;6', 1234.5],
])('in %j the first number is %d', async (text, value) => {
  const { numbers, doubt } = await read(text);
  expect([numbers[0][0], doubt]).toEqual([value, undefined]);
});

test.each([
  ['1,234\t5\n2\t6', 1234, 1.234],
  ['1.234;5\n2;6', 1.234, 1234],
  ['1.234,"5,5"\n2,6', 1.234, 1234],
])('%j is in doubt until the decimal mark is given', async (text, withPoint, withComma) => {
  expect((await read(text)).doubt).toMatch(/^Line 1: the \w+ in "1.234" could mark decimals or thousands/);
  for (const [decimal, value] of [
    ['.', withPoint],
    [',', withComma],
  ]) {
    const { numbers, doubt } = await read(text, { decimal });
    expect([numbers[0][0], doubt]).toEqual([value, undefined]);
  }
});

test('rows far down can bring the first decimal mark, end a doubt, or raise one', async () => {
  const late = (usual, last) => read(`x\ty\n${lines(30_000, () => `${usual}\t1`)}${last}\t1`);
  expect((await late('7', '2,5')).numbers.at(-1)[0]).toBe(2.5);
  expect((await late('1,234', '2,5')).doubt).toBeUndefined();
  expect((await late('1,234', '2.5')).doubt).toContain('Line 30002: "2.5" has a decimal point');
  expect((await late('1.234', '2,5')).doubt).toContain('Line 30002: "2,5" has a decimal comma');
});

test('a number is read to the last bit, and nothing else is one', () => {
  const anyDigits = fc.stringMatching(/^-?\d{1,12}(\.\d{1,12})?(e-?\d{1,2})?$/);
  fc.assert(
    fc.property(
      fc.oneof(anyDigits, fc.double({ noNaN: true, noDefaultInfinity: true }).map(String)),
      (text) => {
        expect([parseNumber(text, '.'), parseNumber(text.replace('.', ','), ',')]).toEqual([
          Number(text),
          Number(text),
        ]);
      },
    ),
    { numRuns: 3000 },
  );
  for (const text of [
    '',
    ' ',
    '-',
    '.',
    '-.',
    '0x10',
    '1e',
    '1.2.3',
    '1,23',
    '1 2',
    'Infinity',
    '1_000',
    '2²',
    '--1',
  ]) {
    expect(parseNumber(text, '.'), text).toBeNaN();
  }
});

test('gzip and UTF-16 read as plain text does, also where a piece ends inside a character', async () => {
  const text = `name,x,y\r\n${lines(9000, (i) => `🦋é${i},${i},1.5\r`)}`;
  const little = Buffer.from(`\ufeff${text}`, 'utf16le');
  const plain = await read(text);
  expect([plain.rows.length, plain.rows.every(([name], i) => name === `🦋é${i}`)]).toEqual([9000, true]);
  for (const bytes of [
    `\ufeff${text}`,
    little,
    Buffer.from(little).swap16(),
    gzipSync(text),
    gzipSync(little),
  ]) {
    expect(JSON.stringify(await read(bytes))).toBe(JSON.stringify(plain));
  }
  await expect(read(gzipSync(text).subarray(0, -2000))).rejects.toThrow('damaged or cut short');
});

test.each([
  ['x,y\n"1,2\n', 'Line 2: a quotation mark is not closed'],
  ['x,y\n1,2,3\n', 'Line 2: "1 2 3" has 3 cells'],
  ['1,'.repeat(60_000), 'at most 100,000 characters'],
  ['x\0y\0', 'binary'],
])('fault %# at the top of a big file is found without reading on', async (top, message) => {
  const file = new WatchedFile([top, '1,2\n'.repeat(2e6)]);
  await expect(openTable(file).then(gather)).rejects.toThrow(message);
  expect(file.taken).toBeLessThan(1.1e6);
});

test('whatever Papa Parse writes is read back, with its lines and breaks, in pieces of any size', async () => {
  const anyLabel = fc
    .string({ unit: fc.constantFrom(...'ab ,;|\t"\n#é'), maxLength: 6 })
    .map((text) => `n${text}n`);
  const anyRow = fc.record({
    label: fc.oneof(fc.constant('n'), anyLabel),
    x: fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 16),
    y: fc.integer(),
    before: fc.constantFrom('', '', '', '\n', '# a "remark\n'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyRow, { minLength: 1, maxLength: 12 }),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      fc.integer({ min: 3, max: 400 }),
      async (some, delimiter, newline, quotes, pieceSize) => {
        // Long enough to go well past the first batch.
        const filler = Array(160).fill({ label: 'f'.repeat(200), x: 0.5, y: 1, before: '' });
        const expected = { rows: [], places: [], breaks: [] };
        let text = `${['name', 'x', 'y'].join(delimiter)}\n`;
        let line = 2;
        for (const { label, x, y, before } of [...some, ...filler, ...some, ...some]) {
          const written = Papa.unparse([[label, x, y]], { delimiter, quotes });
          if (before === '\n' && expected.rows.length > 0) expected.breaks.push(expected.rows.length);
          if (before) line++;
          expected.rows.push([label, String(x), String(y)]);
          expected.places.push(`line ${line}`);
          line += written.split('\n').length;
          text += `${before}${written}\n`;
        }
        text = text.replaceAll('\n', newline);
        async function* pieces() {
          for (let at = 0; at < text.length; at += pieceSize)
            yield { text: text.slice(at, at + pieceSize), done: 0 };
        }
        const { rows, places, breaks } = await gather(
          await openDelimited({ startText: '', text: pieces }, {}),
        );
        expect({ rows, places, breaks }).toEqual(expected);
      },
    ),
    { numRuns: 150 },
  );
});

test('any text gives a table of even rows, or an error that names a line', async () => {
  const anyPiece = fc.constantFrom(
    ...',;\t|  \n\n\n\r"#%/.-e0129xy(',
    '1,2,3\n',
    'x,y,z\n',
    '#N/A',
    'NaN',
    '""',
    '\ufeff',
    '\u2028',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyPiece, { maxLength: 40, size: 'max' }),
      fc.boolean(),
      async (parts, skipsBadRows) => {
        const result = await read(parts.join(''), { skipsBadRows }).catch((error) => error);
        if (result instanceof Error) return /^Line \d+: /.test(result.message);
        expect(result.rows.flat().every((cell) => typeof cell === 'string')).toBe(true);
        expect(result.places.every((place) => /^line \d+$/.test(place))).toBe(true);
      },
    ),
    { numRuns: 2000 },
  );
});
