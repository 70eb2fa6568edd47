// Each marked line must be refused by the type checker, and the rest must pass.
import { changeSetup, makeLink } from '../../src/core/links/change';
import { colors } from '../../src/core/colors/puzzle';
import { quiz } from '../../src/core/colors/quiz';
import { program, trace } from '../../src/core/colors/program';
import { sheets } from '../../src/core/colors/sheets';
import { throwing } from '../../src/core/throwing/puzzle';
import { Result } from '../../src/panels/colors/Result';
import { scene } from '../../src/panels/colors/scene';
import { SizesChart } from '../../src/panels/throwing/SizesChart';
import { definePanel } from '../../src/player/panel';

const blank = { label: '', View: () => null };
const views = {} as Record<Exclude<(typeof colors.views)[number], 'list' | 'loop'>, typeof blank>;
const parts = { quiz, sheets, program, trace, scene, Result, views, examples: [] };

definePanel(colors, parts);
definePanel(colors, { ...parts, examples: [{ label: '', deal: (open) => open({ deck: ['0'] }) }] });

// @ts-expect-error: the parts of another puzzle
definePanel(throwing, parts);
// @ts-expect-error: a view of another puzzle
definePanel(colors, { ...parts, views: { ...views, map: { label: '', View: SizesChart } } });
// @ts-expect-error: a mistyped view
definePanel(colors, { ...parts, views: { ...views, lopo: blank } });
// @ts-expect-error: an unknown key in an example
definePanel(colors, { ...parts, examples: [{ label: '', deal: (open) => open({ n: 3 }) }] });
// @ts-expect-error: an unknown key in a change
changeSetup(makeLink(throwing), { n: 3, size: 3 });
