import { expose } from 'comlink';
import { checkCount } from '../core/counting/check/checker';
import { checkJudged } from '../core/throwing/check/checker';
import { judgeAll } from '../core/throwing/judge';

const checks = { checkCount, checkJudged, judgeAll };

export type Checks = typeof checks;

expose(checks);
