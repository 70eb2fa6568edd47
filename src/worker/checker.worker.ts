import { expose } from 'comlink';
import { checkCount } from '../core/counting/check/checker';
import { loadLocale } from '../core/messages/load';
import { checkThrow } from '../core/throwing/check/checker';
import { judgeAll } from '../core/throwing/assignment/problems';

const checks = { checkCount, checkThrow, judgeAll, loadLocale };

export type Checks = typeof checks;

expose(checks);
