// Each marked line must be refused by the type checker, and the rest must pass.
import { changeSetup, makeLink } from '../../src/core/links/change';
import { puzzleDisplay } from '../../src/core/links/display';
import { withDisplay } from '../../src/core/links/link';
import { searchPage } from '../../src/core/links/routes';
import { colors } from '../../src/core/puzzles/colors/puzzle';
import { throwing } from '../../src/core/puzzles/throwing/puzzle';
import { Result } from '../../src/panels/colors/Result';
import { scene } from '../../src/panels/colors/scene';
import { SizesChart } from '../../src/panels/throwing/SizesChart';
import { definePanel } from '../../src/player/panel';
import type { Player } from '../../src/player/usePlayer';

const blank = { label: () => '', View: () => null };
const views = {} as Record<Exclude<(typeof colors.views)[number], 'list'>, typeof blank>;
const showcase = { rule: () => '', demo: {}, steps: 1 };
declare const traceScene: () => ReturnType<typeof scene>;
const parts = { showcase, traceScene, scene, Result, views, examples: [] };

definePanel(colors, parts);
definePanel(colors, {
  ...parts,
  examples: [{ label: () => '', deal: (open) => open({ deck: ['0'] }) }],
});

// @ts-expect-error: the parts of another puzzle
definePanel(throwing, parts);
// @ts-expect-error: a view of another puzzle
definePanel(colors, { ...parts, views: { ...views, map: { label: () => '', View: SizesChart } } });
// @ts-expect-error: a mistyped view
definePanel(colors, { ...parts, views: { ...views, lopo: blank } });
// @ts-expect-error: an unknown key in an example
definePanel(colors, { ...parts, examples: [{ label: () => '', deal: (open) => open({ n: 3 }) }] });
// @ts-expect-error: an unknown key in a change
changeSetup(makeLink(throwing), { n: 3, size: 3 });

puzzleDisplay([], ['python', 'javascript']);
// @ts-expect-error: a language of Code's editor is missing
puzzleDisplay([], ['python', 'pseudocode']);

declare const player: Player;
// @ts-expect-error: code that serves every puzzle writes a change to one
player.change({ n: 'seven' });
// @ts-expect-error: a value of the wrong type
changeSetup(makeLink(throwing), { n: 'seven' });

withDisplay(makeLink(throwing), { step: 3 });
withDisplay(makeLink(searchPage), { mode: 'embed' });
// @ts-expect-error: a puzzle's display on the search
withDisplay(makeLink(searchPage), { step: 3 });
// @ts-expect-error: the same, as the link is made
makeLink(searchPage, {}, { activity: 'guess' });
