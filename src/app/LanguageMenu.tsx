import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALES } from '../core/messages/locales';
import { currentLocale, t } from '../core/messages/t';
import styles from './LanguageMenu.module.css';

const [english, ...translated] = Object.entries(LOCALES).map(([locale, { name }]) => (
  <option key={locale} value={locale} lang={locale} translate="no">
    {name}
  </option>
));

interface LanguageMenuProps {
  onChoose: (locale: string) => void;
  /** Shows the language's name even in a narrow window. */
  named?: boolean;
}

export const LanguageMenu = ({ onChoose, named }: LanguageMenuProps): ReactNode => (
  <div className={styles.language} data-named={named}>
    <select
      aria-label={t('Language of the page')}
      value={currentLocale()}
      onChange={({ target }) => onChoose(target.value)}
    >
      {english}
      <optgroup label={t('Translated by a model, not yet reviewed by native speakers')}>
        {translated}
      </optgroup>
      <optgroup label={t('To correct one, edit its file in the source folder “locales”')} />
    </select>
    <Languages aria-hidden />
    <span aria-hidden translate="no">
      {LOCALES[currentLocale()].name}
    </span>
  </div>
);
