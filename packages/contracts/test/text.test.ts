import { clipAtWord, lastWords } from '../src';

const TEXT = 'sent key-0123456789 to\nthe server';

test.each([
  [TEXT.length, TEXT, TEXT],
  [25, 'sent key-0123456789 to\n…', '… to\nthe server'],
  [12, 'sent …', '…\nthe server'],
  [3, '…', '…'],
])('cut to %i characters', (length, start, end) => {
  expect([clipAtWord(TEXT, length), lastWords(TEXT, length)]).toEqual([start, end]);
});

test.each([clipAtWord, lastWords])('%p fits, and keeps a word whole or not at all', (cut) => {
  for (let length = 2; length <= TEXT.length; length++) {
    const kept = cut(TEXT, length);
    expect(kept.length).toBeLessThanOrEqual(length);
    expect(TEXT.split(/\s/)).toEqual(expect.arrayContaining(kept.match(/[^\s…]+/g) ?? []));
  }
});
