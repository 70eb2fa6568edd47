import type { ReactNode } from 'react';
import { grouped } from '../../core/words';

/** A long number that may wrap between its groups. */
export const breakable = (value: bigint): ReactNode =>
  grouped(value)
    .split(/(?<=\D)/)
    .flatMap((group, index) => [<span key={`group ${index}`}>{group}</span>, <wbr key={index} />]);
