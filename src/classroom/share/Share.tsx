import { type ReactNode, useMemo, useState } from 'react';
import { forPupils } from '../../core/links/forPupils';
import { lessonPage } from '../../core/links/lessonPage';
import { type Link, withDisplay, writeLink } from '../../core/links/link';
import { isLinkTo, isPuzzleLink } from '../../core/links/routes';
import { LOCALES } from '../../core/messages/locales';
import { t } from '../../core/messages/t';
import { Switch } from '../../ui/Field';
import { Inline } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { Waiting } from '../../ui/Status';
import { Tabs } from '../../ui/Tabs';
import { useComputed } from '../../ui/useComputed';
import { outgoing, outgoingFromStart } from '../outgoing';
import {
  type Audience,
  likelyAudience,
  type ProgramKind,
  programKindOf,
  suitsPupils,
} from './audience';
import { describeContents } from './contents';
import styles from './Share.module.css';
import { SharedLink } from './SharedLink';

const audiences = (): { id: Audience; label: string }[] => [
  // Translators: this and the next two are the kinds of link that Share offers.
  { id: 'pupil', label: t('For pupils') },
  { id: 'page', label: t('This screen') },
  { id: 'embed', label: t('Embed') },
];

const locales = (): [string, string][] => [
  // Translators: a choice after the label “Opens in”, beside the names of the languages.
  ['auto', t('each viewer’s language')],
  ...Object.entries(LOCALES).map(([locale, { name }]): [string, string] => [locale, name]),
];

function nameOfStart(link: Link): string {
  if (isPuzzleLink(link)) return t('Start at step {step, number}', { step: link.display.step });
  const slide = isLinkTo(link, lessonPage) ? link.setup.slide : 1;
  return slide > 1 ? t('Start at slide {slide}', { slide }) : t('Start at this step');
}

const differ = (one: Link, other: Link): boolean => writeLink(one) !== writeLink(other);

function Choices({ shown, program }: { shown: Link; program: ProgramKind }): ReactNode {
  const [audience, setAudience] = useState(likelyAudience(shown, program));
  const [fromHere, setFromHere] = useState(isPuzzleLink(shown));
  const [presents, setPresents] = useState(shown.display.mode === 'present');
  const [keepsPrograms, setKeepsPrograms] = useState(program === 'mistake');
  const [locale, setLocale] = useState('auto');

  function forAudience(link: Link): Link {
    if (audience === 'pupil') return forPupils(link, { keepsPrograms });
    if (audience === 'embed') return withDisplay(link, { mode: 'embed' });
    return withDisplay(link, presents ? { mode: 'present' } : { mode: 'page', beside: 'none' });
  }

  const [start, here] = [outgoingFromStart(shown), outgoing(shown)].map(forAudience);
  const link = withDisplay(fromHere ? here : start, { locale });
  const offersPrograms =
    audience === 'pupil' &&
    program !== 'solution' &&
    differ(forPupils(shown), forPupils(shown, { keepsPrograms: true }));

  return (
    <div className={styles.share}>
      <Tabs
        label={t('Kind of link')}
        tabs={audiences().filter(({ id }) => id !== 'pupil' || suitsPupils(shown))}
        selected={audience}
        onSelect={setAudience}
      >
        <SharedLink link={link} contents={describeContents(link, program === 'solution')}>
          <Inline>
            <Select label={t('Opens in')} options={locales()} value={locale} onChange={setLocale} />
            {differ(here, start) && (
              <Switch label={nameOfStart(here)} checked={fromHere} onChange={setFromHere} />
            )}
            {offersPrograms && (
              <Switch
                label={isPuzzleLink(shown) ? t('Include my program') : t('Include the programs')}
                checked={keepsPrograms}
                onChange={setKeepsPrograms}
              />
            )}
            {audience === 'page' && (
              <Switch label={t('As a presentation')} checked={presents} onChange={setPresents} />
            )}
          </Inline>
        </SharedLink>
      </Tabs>
    </div>
  );
}

/** The choice of whom a link is for, and of how it opens. */
export function Share({ link }: { link: Link }): ReactNode {
  const program = useComputed(useMemo(() => ({ start: () => programKindOf(link) }), [link])).value;
  return program ? <Choices shown={link} program={program} /> : <Waiting>{t('Loading…')}</Waiting>;
}
