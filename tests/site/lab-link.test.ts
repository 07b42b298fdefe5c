import { expect, test } from 'vitest';
import { DEFAULTS, LIMITS, OPENING, readLink, writeLink } from '../../site/lab/link.ts';
import { labLink } from '../../site/runtime/lab-link.ts';

// Links of format 1. They are in people's notes and saved games: add to this list, and never change a line.
const FORMAT_1 = [
  ['game=subtract%201%2C%203%2C%204', { game: 'subtract 1, 3, 4' }],
  ['game=nim&position=3%204%205&play=misere', { game: 'nim', position: '3 4 5', play: 'misere' }],
  ['game=subtract+squares&position=3+4&v=1', { game: 'subtract squares', position: '3 4' }],
  ['game=a%3Dkayles&position=a(7)%2Ba(2)', { game: 'a=kayles', position: 'a(7)+a(2)' }],
  ['sequence=LWWLW&show=outcomes&view=groups', { sequence: 'LWWLW', show: 'outcomes', view: 'groups' }],
  [
    'game=wythoff&side=128&view=plot&cell=389&present=1',
    { game: 'wythoff', side: 128, view: 'plot', cell: 389, present: true },
  ],
  ['game=kayles&count=200&width=12&show=binary', { game: 'kayles', count: 200, width: 12, show: 'binary' }],
  [
    'game=param%20m%3D2%0Ag%28n%29-%3Eg%28n-m%29&view=sweep&guess=n%2Fm%252&upto=50&sweep=m&from=2&to=5&across=1&param.m=3',
    {
      game: 'param m=2\ng(n)->g(n-m)',
      view: 'sweep',
      guess: 'n/m%2',
      upto: 50,
      sweep: 'm',
      from: 2,
      to: 5,
      across: true,
      params: { m: '3' },
    },
  ],
] as const;

const LEFT_OUT = {
  ...{ game: '', sequence: '', position: '', play: '', params: {}, count: 1000, side: 32, view: 'table' },
  ...{
    show: 'decimal',
    width: 0,
    cell: 0,
    guess: '',
    upto: 0,
    sweep: '',
    from: 1,
    to: 10,
    across: false,
    present: false,
  },
};

test.each(FORMAT_1)('opens the format 1 link %s', (link, settings) => {
  expect(readLink(link)).toMatchObject({ settings: { ...LEFT_OUT, ...settings }, damage: [] });
  expect(readLink(writeLink(settings))).toEqual(readLink(link));
});

test('opens a lesson’s link', () => {
  const setup = { game: 'g(n) -> g(n-1) + g(n-2)', position: 'g(3) + g(4)', play: 'sj' } as const;
  expect(readLink(labLink(setup).split('#')[1])).toEqual({ settings: { ...DEFAULTS, ...setup }, damage: [] });
});

test.each(['', 'a&b=c#d', '100% + 1', '正反 “x”\r\n\t😀', "<img src=x onerror='x'>"])(
  'carries %j unchanged',
  (text) => {
    const settings = { ...DEFAULTS, game: text, position: text, params: { [text]: text } };
    const link = writeLink(settings);
    expect(link).toMatch(/^[\w%&=.~-]*$/);
    expect(readLink(link)).toEqual({ settings, damage: [] });
  },
);

test.each([
  ['game=nim&position=3%204%2', 'encoding', 'position', { position: '3 4%2' }],
  ['game=nim&colour=red', 'unknown', 'colour', {}],
  ['game=nim&constructor=1', 'unknown', 'constructor', {}],
  ['game=nim&game=kayles', 'repeated', 'game', {}],
  ['game=nim&play=fast', 'value', 'play', { play: '' }],
  ['game=nim&count=0', 'value', 'count', { count: 1000 }],
  ['game=nim&cell=-1', 'value', 'cell', { cell: 0 }],
  ['game=nim&v=2', 'newer', 'v', {}],
  ['position=3', 'gameless', '', { game: OPENING.game, position: '3' }],
])('says what is wrong with %s, and keeps the rest', (link, fault, key, kept) => {
  expect(readLink(link)).toMatchObject({ settings: { game: 'nim', ...kept }, damage: [{ fault, key }] });
});

test.each([
  ['count', 30_000_000],
  ['side', 2000],
  ['width', 30_000_000],
  ['cell', 30_000_000],
  ['upto', 29_999_999],
  ['to', 2 ** 53 - 1],
])('takes %s up to %i, and no further', (key, most) => {
  expect(readLink(`game=nim&${key}=${most}`)).toMatchObject({ settings: { [key]: most }, damage: [] });
  expect(readLink(`game=nim&${key}=${most + 1}`).damage).toMatchObject([{ fault: 'value', key }]);
});

test('refuses a link past the limit', () => {
  expect(readLink(`game=${'1'.repeat(LIMITS.link)}`)).toMatchObject({
    settings: OPENING,
    damage: [{ fault: 'long' }],
  });
});
