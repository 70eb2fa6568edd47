import { expose } from 'comlink';
import { speak } from '../core/messages/t';
import { checkCount } from '../core/puzzles/counting/check/checker';
import { judgeAll } from '../core/puzzles/throwing/assignment/problems';
import { checkThrow } from '../core/puzzles/throwing/check/checker';

const checks = { checkCount, checkThrow, judgeAll, speak };

export type Checks = typeof checks;

expose(checks);
