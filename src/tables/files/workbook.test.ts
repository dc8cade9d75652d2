import { strFromU8, strToU8, Zip, ZipDeflate, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../../../tests/support/workbook.ts';
import { readWorkbook } from './workbook.ts';

const cellAt = (place, inside = '><v>7</v>') =>
  `<row r="${place.replace(/\D+/, '')}"><c r="${place}" ${inside}</c></row>`;
const withPart = (zip, name, xml) => zipSync({ ...unzipSync(zip), [name]: strToU8(xml) });

/** As LibreOffice writes it: no size is stated before a part. */
function streamed(zip) {
  const chunks = [];
  const out = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    const part = new ZipDeflate(name);
    out.add(part);
    part.push(bytes, true);
  }
  out.end();
  return Buffer.concat(chunks);
}

const sharing = (rows) =>
  withPart(
    workbook(
      Array.from({ length: rows }, (_, row) => cellAt(`A${row + 1}`, 't="s"><v>0</v>')).join(''),
    ),
    'xl/sharedStrings.xml',
    `<sst><si><t>${'x'.repeat(500_000)}</t></si></sst>`,
  );

test.each([
  ['a cell at Z1048576', () => workbook(cellAt('Z1048576')), 'lines'],
  ['a cell at XFD1048576', () => workbook(cellAt('XFD1048576')), 'lines'],
  ['a cell at XFD1', () => workbook(cellAt('XFD1')), 'columns'],
  ['a cell at SF5000', () => workbook(cellAt('SF5000')), 'cells'],
  ['long sheets', () => workbook(cellAt('A3000'), cellAt('A3000')), 'lines'],
  ['101 sheets', () => workbook(...Array(101).fill([[1]])), 'sheets'],
  ['3,000 sheets', () => workbook(...Array(3_000).fill([[1]])), 'sheets'],
  ['9 MB of XML', () => workbook(' '.repeat(9 * 2 ** 20)), 'unpackedMegabytes'],
  ['9 MB, unstated', () => streamed(workbook(' '.repeat(9 * 2 ** 20))), 'unpackedMegabytes'],
  ['a long text in every cell', () => sharing(4_000), 'megabytes'],
])('%s is refused by its limit', async (_, make, limit) => {
  expect(await readWorkbook(make())).toEqual({ limit });
});

test('a workbook at the limits is read', async () => {
  const { text } = await readWorkbook(workbook(cellAt('AN5000')));
  expect(text.split('\n')[4_999].split('\t')[39]).toBe('7');
  const sheets = await readWorkbook(workbook(...Array(100).fill([[1]])));
  expect(sheets.text.match(/^=== S\d+ ===\n1$/gm)).toHaveLength(100);
});

test('formatting that runs to the far corner is no content', async () => {
  const far =
    '<row r="9" ht="9"/><row r="1048576"><c r="A1048576" s="1"></c><c r="XFD1048576" s="1"/></row>';
  expect(await readWorkbook(workbook(cellAt('B1') + far))).toEqual({ text: '\t7' });
});

test('names come through whole, wherever a step of the unpacking ends', async () => {
  const rows = Array.from({ length: 2_000 }, (_, row) => [
    row,
    `欧阳${String.fromCodePoint(0x4e00 + row)}`,
  ]);
  const text = rows.map((row) => row.join('\t')).join('\n');
  for (const zip of [workbook(rows), streamed(workbook(rows))])
    expect(await readWorkbook(zip)).toEqual({ text });
});

test('an address that can’t be measured is not read', async () => {
  await expect(readWorkbook(workbook('<row r="1e9"><c r="A1"><v>1</v></c></row>'))).rejects.toThrow(
    'address',
  );
});

test('sheets keep their names, and what a filter or a hidden sheet hides is marked', async () => {
  const row = (number, attributes = '') =>
    cellAt(`A${number}`).replace('<row', `<row ${attributes}`);
  const zip = workbook(row(2) + row(3, 'hidden="1"') + row(5, 'hidden="false"'), [], [['Amy']]);
  const names = strFromU8(unzipSync(zip)['xl/workbook.xml']);
  const hiding = withPart(zip, 'xl/workbook.xml', names.replace('"S3"', '"S3" state="hidden"'));
  expect(await readWorkbook(hiding)).toEqual({
    text: '=== S1 ===\n\n7\n// 7\n\n7\n=== S3 ===\n// Amy',
  });
});
