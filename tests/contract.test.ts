// What releases have promised. Later releases only add to these lists: never change or remove an entry.
// @vitest-environment happy-dom
import { execFileSync, spawnSync } from 'node:child_process';
import { render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { programDrafts } from '../src/activities/code/drafts';
import { progresses } from '../src/activities/guess/useProgress';
import { exercises } from '../src/activities/guess/everyMove/useExercise';
import { App } from '../src/app/App';
import { createLanguage } from '../src/app/language';
import { createRouter } from '../src/app/router';
import { createDraftStore } from '../src/classroom/editor/draft';
import { editHistory } from '../src/classroom/editor/history';
import { reopened } from '../src/classroom/editor/reopened';
import { lessons } from '../src/classroom/lessons/catalog';
import { embedSnippet } from '../src/classroom/share/embedSnippet';
import { savedAddress } from '../src/ui/publicAddress';
import { mainActivity } from '../src/core/links/activity';
import { linkName, paramsOf, writeLink } from '../src/core/links/link';
import { readLink } from '../src/core/links/readLink';
import { pages } from '../src/core/links/routes';
import { formatPattern } from '../src/core/puzzles/throwing/pattern';
import { loadRows } from '../src/pages/search/savedRows';
import { rounds } from '../src/player/rounds';
import { createMemory } from '../src/ui/memory';
import { solveLink } from './support/core';

const DU = [
  { letter: 'D', count: 1 },
  { letter: 'U', count: 1 },
];
const SHOWN = { step: 0, lang: 'python', activity: 'watch', mode: 'page' };

/** A link, with the page, set-up and display that it opens. */
const LINKS = [
  ['#/throw', 'throw', { n: 10, pattern: DU, stacked: false }, { ...SHOWN, view: 'sizes' }],
  ['#/throw?n=1000000&pattern=U3D&stacked=1', 'throw', { n: 1_000_000, stacked: true }, {}],
  ['#/throw?step=5&view=why&lang=cpp', 'throw', {}, { step: 5, view: 'why', lang: 'cpp' }],
  [
    '#/throw?view=judge&lang=java&mode=present',
    'throw',
    {},
    { view: 'judge', lang: 'java', mode: 'present' },
  ],
  [
    '#/throw?view=list&lang=javascript&predict=1&mode=embed',
    'throw',
    {},
    { view: 'list', lang: 'javascript', activity: 'everyMove', mode: 'embed' },
  ],
  [
    '#/count',
    'count',
    { players: 10, to: 100, reverse: 7, skip: 11, digits: false, names: [], mistake: 'none' },
    { ...SHOWN, view: 'chart' },
  ],
  [
    '#/count?players=10000&to=1000000&reverse=0&skip=1000000&digits=1',
    'count',
    { players: 10_000, to: 1_000_000, reverse: 0, skip: 1_000_000, digits: true },
    {},
  ],
  [
    '#/count?name=Lee,+Ana&name=Chlo%C3%A9&view=check',
    'count',
    { players: 2, names: ['Lee, Ana', 'Chloé'] },
    { view: 'check' },
  ],
  [
    '#/count?mistake=else-if&view=mistakes&lang=pseudocode',
    'count',
    { mistake: 'else-if' },
    { view: 'mistakes', lang: 'pseudocode' },
  ],
  ['#/count?mistake=skip-across-join', 'count', { mistake: 'skip-across-join' }, {}],
  ['#/colors', 'colors', { deck: ['0', '1', '1', '0', '2'] }, { ...SHOWN, view: 'moves' }],
  ['#/colors?deck=01112&step=6', 'colors', { deck: ['0', '1', '1', '1', '2'] }, { step: 6 }],
  [
    '#/colors?deck=red,blue,red&view=map',
    'colors',
    { deck: ['red', 'blue', 'red'] },
    { view: 'map' },
  ],
  ['#/colors?deck=0110', 'colors', { gap: 1 }, {}],
  ['#/colors?gap=0', 'colors', { gap: 0 }, {}],
  ['#/colors?gap=4', 'colors', { gap: 4 }, {}],
  ['#/colors?deck=red,&view=list', 'colors', { deck: ['red'] }, { view: 'list' }],
  [
    '#/throw?speed=4&hide=1&beside=code&mode=embed',
    'throw',
    {},
    { speed: 4, activity: 'guess', beside: 'code' },
  ],
  [
    '#/throw?card=Lee,+Ana&card=Bo&rhyme=eeny+meeny&circle=1&view=queue',
    'throw',
    { n: 2, labels: ['Lee, Ana', 'Bo'], rhyme: 'eeny meeny', circle: true },
    { view: 'queue' },
  ],
  ['#/throw?n=13&spell=ace+two&onlast=1', 'throw', { spell: 'ace two', onlast: true }, {}],
  ['#/throw?n=3000&pattern=U1000000000D', 'throw', { n: 3000 }, {}],
  [
    '#/colors?step=1000000000000000&view=layers&speed=10000000000000',
    'colors',
    {},
    { view: 'layers', step: 1e15, speed: 1e13 },
  ],
  ['#/colors?view=map', 'colors', {}, { view: 'map' }],
  ['#/proof', 'proof', {}, {}],
  ['#/search?measure=repeat', 'search', { measure: 'repeat' }, {}],
  ['#/lesson?id=cycles', 'lesson', { id: 'cycles' }, {}],
  ['#/search', 'search', { n: 14 }, { mode: 'page' }],
  ['#/search?gap=2&n=16', 'search', { gap: 2, n: 16 }, {}],
  ['#/search?n=21&mode=embed', 'search', { n: 21 }, { mode: 'embed' }],
  ['#/count?until=9&versions=40&print=key', 'count', {}, { until: 9, versions: 40, print: 'key' }],
  [
    '#/lesson?title=Queues&say=Which+is+left%3F&show=throw%3Fn%3D7&say=&show=throw%3Fn%3D8&slide=2&step=3',
    'lesson',
    { title: 'Queues', say: ['Which is left?', ''], show: ['throw?n=7', 'throw?n=8'], slide: 2 },
    { step: 3 },
  ],
  ['#/lesson?edit=1', 'lesson', { edit: true }, {}],
  ['#/lesson', 'lesson', { id: 'none', slide: 1 }, {}],
  [
    '#/lesson?id=colors&slide=3&mode=present',
    'lesson',
    { id: 'colors', slide: 3 },
    { mode: 'present' },
  ],
  ['#/colors?hide=1&code=1', 'colors', {}, { activity: 'homework' }],
  ['#/throw?printed=2,3,x,0', 'throw', { printed: { first: 2, cards: [3, NaN, 0] } }, {}],
  ['#/count?printed=5,5,x,7', 'count', { printed: { first: 5, seats: [5, NaN, 7] } }, {}],
];

test.each(LINKS)('%s', (text, id, setup, display) => {
  const { link, faults } = readLink(text);
  expect({ ...link, faults }).toMatchObject({ page: { id }, setup, display, faults: [] });
  expect(writeLink(link)).toBe(text);
});

/** Words in a link, with the pattern that they deal by. */
test.each([
  ['spell=ace+two%0Asix', 'U6DU3D'],
  ['spell=ace+of+spades,', 'U11D'],
  ['rhyme=eeny,+meeny-miny+moe', 'U2D'],
  ['rhyme=eeny,meeny,miny', 'U2D'],
  ['rhyme=点兵+点将', 'UD'],
  ['rhyme=点兵点将', 'U3D'],
])('#/throw?%s deals by %s', (query, pattern) => {
  expect(formatPattern(solveLink(`#/throw?${query}`).run.pattern)).toBe(pattern);
});

test('a link’s labels are never read as a pasted list', () => {
  const { setup } = solveLink('#/count?name=Class+7B&name=1.+Ana&name=Bo+(B),+Cy').link;
  expect(setup.names).toEqual(['Class 7B', '1. Ana', 'Bo (B), Cy']);
});

const ANY_PUZZLE = `step=2 until=3 speed=0.5,2,4,16,100,1000,100000,1e7,1e9,1e11,1e13,5e14 hide=1 predict=1
  sheet=discovery,steps versions=2,200 print=sheets,key code=1 program=pass input=7`;
const ANY_PAGE = 'beside=setup,code,picture mode=pupil,present,embed locale=en,es,pt,uk,ko,zh,ar';

/** Every parameter of every route, with each of its choices or else a sample. */
const PARAMETERS = {
  throw: `n=7 card=Ada pattern=UD spell=ace rhyme=eeny onlast=0 circle=1 stacked=1 printed=1 problem=10935,2161,2164,1158
    view=sizes,why,queue,cost,judge,list lang=python,javascript,cpp,java ${ANY_PUZZLE} ${ANY_PAGE}`,
  count: `players=3 to=9 reverse=0 skip=0 digits=1 name=Ana mistake=none printed=1
    view=chart,mistakes,check,list lang=python,javascript,cpp,java,ruby,pseudocode ${ANY_PUZZLE} ${ANY_PAGE}`,
  colors: `deck=012 gap=0,4 goal=none,cycle-4,slowest-4,slowest-5,cycle-8
    view=moves,loop,map,layers,check,list lang=python,javascript,cpp,java ${ANY_PUZZLE} ${ANY_PAGE}`,
  proof: ANY_PAGE,
  search: `gap=0,1,2,3,4 n=21 measure=cycle,transient,repeat ${ANY_PAGE}`,
  guide: ANY_PAGE,
  lesson: `id=none lang=python,javascript,cpp,java,ruby,pseudocode title=A say=A show=throw slide=1 edit=1 step=2 ${ANY_PAGE}`,
};

test.each(pages)('#/$id takes all its released parameters, and has none unpinned', (page) => {
  const pinned = PARAMETERS[page.id].split(/\s+/).map((entry) => entry.split('='));
  for (const [name, values] of pinned) {
    for (const value of values.split(','))
      expect(readLink(`#/${page.id}?${name}=${value}`).faults).toEqual([]);
  }
  const params = Object.entries(paramsOf(page));
  expect(new Set(pinned.map(([name]) => name))).toEqual(
    new Set(params.map(([key, param]) => linkName(key, param))),
  );
});

test.each([
  ['skip-across-join', 56],
  ['too-early', 7],
  ['too-early-and-lost', 7],
  ['forgets-direction', 9],
  ['stuck-skip', 13],
  ['no-seat-zero', 13],
  ['modulo-zero', 13],
  ['negative-remainder', 13],
  ['else-if', 78],
])('mistake=%s first goes wrong at %i', (mistake, number) => {
  const { puzzle, run } = solveLink(`#/count?mistake=${mistake}`);
  const { speakers, mistakeSpeakers } = puzzle.table.outcome(run);
  expect(speakers.findIndex((seat, index) => seat !== mistakeSpeakers[index]) + 1).toBe(number);
});

test.each([
  ['throw', 11],
  ['queue', 9],
  ['count', 8],
  ['colors', 8],
  ['cycles', 10],
  ['search', 7],
])('#/lesson?id=%s has at least %i slides', (id, slides) => {
  expect(readLink(`#/lesson?id=${id}`).faults).toEqual([]);
  expect(lessons[id]('python').slides.length).toBeGreaterThanOrEqual(slides);
});

test('the embed code asks no more of its frame than the code that has been pasted', () => {
  expect(embedSnippet('', '')).toContain(
    'sandbox="allow-scripts allow-same-origin" allow="clipboard-write"',
  );
});

test.each([
  ['#/throw', 'watch'],
  ['#/throw?hide=1', 'guess'],
  ['#/throw?predict=1', 'guess'],
  ['#/throw?code=1', 'code'],
  ['#/throw?code=1&hide=1', 'code'],
  ['#/throw?view=judge', 'code'],
  ['#/count?view=check', 'code'],
  ['#/colors?program=pass', 'code'],
  ['#/count?input=3+9', 'code'],
])('%s opens the activity %s', (text, activity) => {
  expect(mainActivity(solveLink(text).link.display)).toBe(activity);
});

test('view=loop opens the map', () => {
  expect(writeLink(solveLink('#/colors?view=loop').link)).toBe('#/colors?view=map');
});

const ROW_5 = {
  n: 5,
  decks: '52',
  cycle: { value: 4, deck: '00121' },
  transient: { value: 6, deck: '01112' },
  firstRepeat: { value: 9, deck: '01102' },
  cycleLengths: [1, 2, 4],
};

/** A command line, with its exact output, or an object that its JSON must contain. */
const COMMANDS = [
  ['run #/z/eJwrySjKL7fPszUGABJbA1I --json', { discarded: [1, 3], remaining: 2 }],
  ['run throw?n=3 --json', { start: [1, 2, 3], discarded: [1, 3], remaining: 2, steps: 3 }],
  [
    'run #/count?to=9&step=2&mistake=forgets-direction --json',
    { speakers: [1, 2, 3, 4, 5, 6, 7, 6, 5], mistakeSpeakers: [1, 2, 3, 4, 5, 6, 7, 6, 7] },
  ],
  [
    'run https://school.example/#/colors?deck=01112 --json',
    { transient: 6, cycle: 2, firstRepeat: 8 },
  ],
  [
    'judge',
    'Discarded cards:\nRemaining card: 1\nDiscarded cards: 1, 3, 5, 2, 6\nRemaining card: 4\n',
  ],
  [
    'run throw?card=Ada&card=Bo --json',
    { start: [1, 2], discarded: [1], remaining: 2, steps: 1, labels: ['Ada', 'Bo'] },
  ],
  ['run colors?deck=01112 --json', { exact: { transient: '6', cycle: '2', firstRepeat: '8' } }],
  ['search 5 --from 5 --format json', ROW_5],
  ['search 5 --from 5 --format json --method every-deck', ROW_5],
  [
    'search 5 --from 5 --format csv',
    'n,decks,cycle,cycleDeck,transient,transientDeck,firstRepeat,firstRepeatDeck\n5,52,4,00121,6,01112,9,01102\n',
  ],
  ['search 5 --from 5 --format json --method grow', { ...ROW_5, source: 'grown' }],
  ['search 5 --from 5 --format json --gap 2', { n: 5, gap: 2, firstRepeat: { value: 10 } }],
  [
    'search 2 --from 2 --format csv --gap 2',
    'n,decks,cycle,cycleDeck,transient,transientDeck,firstRepeat,firstRepeatDeck,gap\n2,2,2,01,0,00,2,01,2\n',
  ],
  ['search 4 --format bfile --sequence repeat', '1 1\n2 2\n3 3\n4 6\n'],
  ['search 4 --format bfile --sequence A360361', '1 0\n2 0\n3 1\n4 4\n'],
];

const commandLine = (line) => ['dist/cli/deckstep.js', ...line.split(' ')];

test.each(COMMANDS)('deckstep %s', (line, expected) => {
  const output = execFileSync('node', commandLine(line), {
    encoding: 'utf8',
    input: line === 'judge' ? '1\n6\n0\n' : undefined,
  });
  if (typeof expected === 'string') expect(output).toBe(expected);
  else expect(JSON.parse(output)).toMatchObject(expected);
});

test.each([
  'run throw?n=0',
  'run #/z/eJwrySjKL7fPszUGABJbA',
  'search 24',
  'search 5 --gap 2 --method grow',
  'search 17 --method every-deck',
  'search 4 --format bfile',
  'search 4 --method grow --format bfile --sequence A360361',
])('deckstep %s is refused', (line) => {
  const { status, stdout, stderr } = spawnSync('node', commandLine(line), { encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.+\n$/),
  });
});

test.each([
  ['#/z/eJxLzi_NK7Evybe1AAAWOwPB', '1 2 3 4 5 6 7 6', 0, { verdict: 'correct' }],
  ['count?to=8', '1 2 3 4 5 6 7 6', 0, { verdict: 'correct', causes: [] }],
  ['count?to=8', '1 2 3 4 5 6 7 8', 1, { verdict: 'wrong', firstWrong: 8 }],
  ['throw?n=7', '0 2 4 6 3 1 5', 1, { verdict: 'wrong', causes: ['cards-from-zero'] }],
  ['throw?n=7', '7\n6\n', 1, { verdict: 'wrong', firstLine: 1 }],
  ['throw?n=7&pattern=UUD', '<3, 6, 2, 7, 5, 1, 4>\n', 0, { verdict: 'correct' }],
  ['throw?n=7&problem=2161', '6\n', 1, { verdict: 'wrong', firstLine: 1 }],
  ['colors?deck=01112', '6 2 8', 0, { verdict: 'correct' }],
  ['count', 'print(seat)', 2, { verdict: 'unreadable', causes: [] }],
])('deckstep check %s --json on %j', (link, input, code, report) => {
  const { status, stdout } = spawnSync('node', commandLine(`check ${link} --json`), {
    input,
    encoding: 'utf8',
  });
  expect(status).toBe(code);
  expect(JSON.parse(stdout)).toMatchObject(report);
});

test.each([
  ['throw?n=7 --json -- node -p 6', 0, { verdict: 'correct', message: expect.any(String) }],
  [
    'throw?n=7 --json --timeout 60 -- node -p 5',
    1,
    {
      verdict: 'wrong',
      checks: [
        { id: 'runs', status: 'passed', message: expect.any(String) },
        { id: 'game', status: 'failed' },
        { id: 'games', status: 'unchecked' },
      ],
      failing: {
        size: 7,
        input: '7\n',
        output: '5\n',
        wanted: '6\n',
        link: expect.stringMatching(/^#\/throw\?n=7/),
      },
    },
  ],
  ['count --json -- ./absent', 2, { verdict: 'unreadable' }],
])('deckstep test %s', (line, code, report) => {
  const { status, stdout } = spawnSync('node', commandLine(`test ${line}`), { encoding: 'utf8' });
  expect(status).toBe(code);
  expect(JSON.parse(stdout)).toMatchObject(report);
});

const recall = (kept) => createMemory().get(kept).get();

/** A key of the browser's storage, its text as a release saved it, and what must come of it. */
const SAVED = [
  [
    'deckstep.lesson',
    '{"version":1,"data":{"title":"Queues","slides":[{"id":"a1","caption":"Which is left?","link":"#/throw?n=7&until=3"}]}}',
    () => [createMemory().get(createDraftStore).state.get().draft],
    [{ title: 'Queues', slides: [{ caption: 'Which is left?', link: '#/throw?n=7&until=3' }] }],
  ],
  [
    'deckstep.predict',
    '{"version":1,"data":[["#/throw",{"attempt":1,"start":0,"step":1,"shown":1,"settling":false,"guess":4,"asked":1,"right":1,"last":{"step":0,"pick":1,"held":false},"ended":false,"pupil":"Ana"}]]}',
    () => [new Map(recall(exercises)).get('#/throw')],
    [{ step: 1, guess: 4, right: 1, pupil: 'Ana' }],
  ],
  [
    'deckstep.search',
    '{"version":1,"data":[{"n":15,"decks":"1382958545","cycle":{"value":128,"deck":"001213243546576"},"transient":{"value":432,"deck":"012233213456456"},"firstRepeat":{"value":496,"deck":"012233213456456"},"cycleLengths":[1,2,4,8,16,32,64,128]}]}',
    () => loadRows(1),
    [
      {
        n: 15,
        cycle: { value: 128 },
        transient: { value: 432 },
        firstRepeat: { value: 496, deck: '012233213456456' },
      },
    ],
  ],
  [
    'deckstep.search.gap2',
    '{"version":1,"data":[{"n":10,"gap":2,"decks":"115975","cycle":{"value":63,"deck":"0000111223"},"transient":{"value":45,"deck":"0122232443"},"firstRepeat":{"value":85,"deck":"0102233332"},"cycleLengths":[1,2,3,5,6,9,10,12,18,24,27,45,63]}]}',
    () => loadRows(2),
    [{ n: 10, gap: 2, cycle: { value: 63 }, firstRepeat: { value: 85, deck: '0102233332' } }],
  ],
  [
    'deckstep.programs',
    '{"version":1,"data":{"throw python":{"source":"print(4)","typed":false,"replaced":["n = 1"]}}}',
    () => [createMemory().get(programDrafts).all.get().drafts['throw python']],
    [{ source: 'print(4)', replaced: ['n = 1'] }],
  ],
  [
    'deckstep.locale',
    '{"version":1,"data":"uk"}',
    () => [createLanguage().wantedFor(readLink('throw').link)],
    ['uk'],
  ],
  [
    'deckstep.publicAddress',
    '{"version":1,"data":"https://school.example/deckstep/"}',
    () => [savedAddress()],
    ['https://school.example/deckstep/'],
  ],
  [
    'deckstep.undo',
    '{"version":1,"data":[{"done":"Your lesson was replaced.","removed":[{"id":"a1","caption":"A","link":"#/throw"}],"index":0,"added":["b2"],"title":"Queues"}]}',
    () => recall(editHistory).undo,
    [{ to: [{ slide: { caption: 'A', link: '#/throw' }, index: 0 }], title: 'Queues' }],
  ],
  [
    'deckstep.reopened',
    '{"version":1,"data":{"id":"a1","link":"#/throw?until=2"}}',
    () => [recall(reopened)],
    [{ id: 'a1', link: '#/throw?until=2' }],
  ],
  [
    'deckstep.findings',
    '{"version":1,"data":{"guesses":[["#/throw?n=4",{"pick":4,"name":"card 4","step":0}]],"played":[{"link":"#/throw?n=3","pick":2}]}}',
    () => [recall(rounds)],
    [{ guesses: [['#/throw?n=4', { pick: 4 }]], played: [{ link: '#/throw?n=3', pick: 2 }] }],
  ],
  [
    'deckstep.progress',
    '{"version":1,"data":[["throw DU",{"hints":2,"test":{"seed":0.25,"index":1,"pick":6}}]]}',
    () => recall(progresses),
    [['throw DU', { hints: 2, test: { seed: 0.25, index: 1, pick: 6 } }]],
  ],
];

const FOR_ONE_TAB = [
  'deckstep.progress',
  'deckstep.findings',
  'deckstep.predict',
  'deckstep.undo',
  'deckstep.reopened',
];

afterEach(() => vi.unstubAllGlobals());

test.each(SAVED)('saved %s', (key, text, load, expected) => {
  const area = FOR_ONE_TAB.includes(key) ? 'sessionStorage' : 'localStorage';
  vi.stubGlobal(area, { getItem: (asked) => (asked === key ? text : null) });
  expect(load()).toMatchObject(expected);
});

test('saved deckstep.findings opens whole, though its guesses have no `final`', () => {
  const data = {
    guesses: [
      ['#/throw?n=3', { pick: 2, step: 0 }],
      ['#/count?to=8', { pick: 5, step: 3 }],
    ],
    played: [{ link: '#/throw?n=3', pick: 2 }, { link: '#/colors?deck=011' }],
  };
  vi.stubGlobal('sessionStorage', { getItem: () => JSON.stringify({ version: 1, data }) });
  expect(recall(rounds)).toEqual(data);
});

test('saved deckstep.late', () => {
  vi.stubGlobal('sessionStorage', {
    getItem: () => '{"version":1,"data":[[0.5,"#/throw?step=4"]]}',
  });
  history.replaceState(0.5, '', '#/throw?step=1');
  const life = new AbortController();
  onTestFinished(() => life.abort());
  expect(createRouter(life.signal).host.get().link.display.step).toBe(4);
});

test.each([
  ['throw', '17'],
  ['count', '100'],
  ['colors', '9'],
])('in #/%s, a step past the end is the end', async (id, last) => {
  history.replaceState(null, '', `#/${id}?step=99999999999999999999`);
  const life = new AbortController();
  const { unmount } = render(createElement(App, { router: createRouter(life.signal) }));
  onTestFinished(() => life.abort());
  onTestFinished(unmount);
  const step = await screen.findByLabelText('Go to step', {}, { timeout: 60_000 });
  await expect
    .poll(() => [step.value, location.hash], { timeout: 60_000 })
    .toEqual([last, `#/${id}?step=${last}`]);
  expect(screen.queryByRole('alert')).toBeNull();
});
