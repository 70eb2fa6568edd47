import { describe, expect, test } from 'vitest';
import { toLines, withoutIsolates, wordsOf } from '../../src/classroom/files/lines';
import { cardFace } from '../../src/scene/scene';
import { fitLabel, shortened, textWidth } from '../../src/scene/text';

const isolate = (text) => `\u2068${text}\u2069`;

describe('widths', () => {
  test.each(['Ana', 'سارة', '小明', 'Nguyễn'])('the marks round %s have none', (name) => {
    expect(textWidth(isolate(name))).toBe(textWidth(name));
  });

  test('a Chinese or Korean character is a square, and an accent adds nothing', () => {
    expect(['小明', '민준', '𠮷。'].map((text) => textWidth(text))).toEqual([2, 2, 2]);
    expect(textWidth('Nguyễn')).toBe(textWidth('Nguyen'));
  });

  test('a text is cut at the same letter with marks as without, and they stay in pairs', () => {
    const text = `${isolate('عبد الرحمن')} or ${isolate('Alexandria')}`;
    for (let room = 0; room < 16; room += 0.5) {
      const cut = shortened(text, 1, room);
      expect(withoutIsolates(cut)).toBe(shortened(withoutIsolates(text), 1, room));
      expect(cut).toMatch(/^\u2068[^\u2068]+\u2069.*\u2068.*\u2069$/);
    }
  });

  test('the ellipsis stays with the name that it cuts', () => {
    expect(shortened(isolate('一二三四五'), 1, 3)).toBe(isolate('一二…'));
  });

  test('a namesake keeps its number inside marks', () => {
    const { text } = fitLabel(cardFace(isolate('Alexandria the Great (12)'), 60));
    expect(text).toMatch(/^\u2068A.*… \(12\)\u2069$/);
  });
});

describe('line breaks', () => {
  test.each([
    ['Card 1 was thrown away.', 'Card |1 |was |thrown |away.'],
    ['민준이 3을 말합니다.', '민준이 |3을 |말합니다.'],
    ['п’ять 1\u00A0000 карт', 'п’ять |1\u00A0000 |карт'],
    ['Quoi ? «Oui»', 'Quoi ? |«Oui»'],
    ['我，“你”（他）。3张', '我，|“你”|（他）。|3张'],
  ])('%s', (text, words) => {
    expect(wordsOf(text).join('|')).toBe(words);
  });

  test('Chinese lines are even, and none starts with a closing mark or ends with an opening one', () => {
    const text = '卡片“小明”被丢掉了。接下来，卡片（小红）移到底部，然后再丢掉一张！';
    for (const count of [2, 3, 4, 5]) {
      const lines = toLines(text, count, textWidth);
      expect(lines).toHaveLength(count);
      expect(lines.join('')).toBe(text);
      expect(lines.filter((line) => /^[，。！”）]|[“（]$/.test(line))).toEqual([]);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(text.length / count + 4);
    }
  });

  test('a list that runs over keeps its direction on both lines', () => {
    expect(toLines('\u2066aa bb cc dd\u2069', 2, textWidth)).toEqual([
      '\u2066aa bb\u2069',
      '\u2066cc dd\u2069',
    ]);
  });

  test('one word is one line', () => {
    expect(toLines('Llanfairpwllgwyngyll', 3, textWidth)).toEqual(['Llanfairpwllgwyngyll']);
  });
});
