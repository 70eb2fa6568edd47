import { expose } from 'comlink';
import { checkOutput } from '../core/counting/diagnose';
import { judgeAll } from '../core/throwing/judge';

const checker = { checkOutput, judgeAll };

export type Checker = typeof checker;

expose(checker);
