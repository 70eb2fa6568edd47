// `npm run messages` brings each language's file up to date, and lists what is left to translate.
import { faultsOf, template, TRANSLATED, update } from './catalog.ts';

const wanted = template();
for (const locale of TRANSLATED) update(locale, wanted);

const faults = TRANSLATED.flatMap((locale) => faultsOf(locale, wanted));
console.log([...faults, `${wanted.length} messages, ${faults.length} to mend.`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
