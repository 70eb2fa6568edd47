// The page's build compiles each message where it stands, and leaves this file out.
import compile from 'icu-minify/compile';
import { cached } from './cached.ts';

export const compiled = cached(compile);
