import * as v from 'valibot';
import type { ListPart } from '../core/programs/history';
import {
  ASIDE_KINDS,
  emptyTrace,
  type Job,
  LIMITS,
  limitsOf,
  RECORDED,
} from '../core/programs/trace';
import type { Reply } from './messages';

/** The most JSON in a reply, apart from the program's output. */
const STEPS_SIZE = 10_000_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(count, v.minValue(1));
const text = v.pipe(v.string(), v.maxLength(10 * RECORDED.characters));
const perStep = v.pipe(v.array(count), v.maxLength(RECORDED.steps));

const lengthOf = (parts: ListPart[]): number =>
  parts.reduce((sum: number, part) => sum + (typeof part === 'string' ? 1 : part[1]), 0);

const list = v.pipe(
  v.array(v.union([text, v.tuple([count, count])])),
  v.check((parts) => lengthOf(parts) <= RECORDED.items),
);

const changes = v.array(v.object({ step: count, value: v.nullable(v.union([text, list])) }));

const asides = v.pipe(
  v.array(v.object({ kind: v.picklist(ASIDE_KINDS), text: v.string(), at: count, step: line })),
  v.maxLength(RECORDED.asides),
  v.check((all) => all.map((one) => one.text).join('').length <= RECORDED.asideCharacters),
);

const REPLY = v.object({
  reusable: v.boolean(),
  trace: v.pipe(
    v.object({
      lines: perStep,
      printed: perStep,
      depths: perStep,
      variables: v.array(v.object({ scope: text, name: text, changes })),
      cut: v.boolean(),
      output: v.string(),
      asides,
      readInput: v.boolean(),
      ending: v.variant('kind', [
        v.object({ kind: v.literal('finished') }),
        v.object({ kind: v.literal('syntax'), line, column: line, message: text }),
        v.object({ kind: v.literal('exception'), line: v.optional(line), message: text }),
        v.object({
          kind: v.literal('exit'),
          line: v.optional(line),
          status: line,
          message: v.optional(text),
        }),
        v.object({ kind: v.literal('unavailable'), line: v.optional(line), feature: text }),
        v.object({
          kind: v.literal('limit'),
          line: v.optional(line),
          limit: v.picklist(LIMITS),
        }),
      ]),
    }),
    v.check(
      ({ lines, printed, depths }) =>
        lines.length === printed.length && lines.length === depths.length,
    ),
    v.check(({ lines, variables }) =>
      variables.every(({ changes }) =>
        changes.every(
          ({ step }, index) => step <= lines.length && step > (changes[index - 1]?.step ?? 0),
        ),
      ),
    ),
  ),
});

/** A program can tamper with its worker, so a reply counts only if its size and shape are right. */
export function readReply(data: unknown, job: Job): Reply {
  const { characters } = limitsOf(job);
  const json = v.pipe(v.string(), v.maxLength(STEPS_SIZE + 2 * characters), v.parseJson(), REPLY);
  const reply = v.safeParse(json, data, { abortEarly: true });
  if (reply.success && reply.output.trace.output.length <= characters) return reply.output;
  return { trace: emptyTrace({ kind: 'garbled' }), reusable: false };
}
