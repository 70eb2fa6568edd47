import { t } from '../../messages/t';
import { cppLiteral, javaEncoding, listLiteral, literal, rubyLiteral } from '../literals';
import { type Language, type Program, programFrom, type Trace } from '../solution';
import type { CountFrame, CountRun, CountSetup } from './run';

/** The pieces of the solution in one language. Seats count from 0, so that one `%` wraps them. */
interface Dialect {
  opening(setup: CountSetup): string;
  multiple(rule: number): string;
  contains(rule: number): string;
  or: string;
  reverse(condition: string): string;
  skip(condition: string): string;
  stride: string;
  closing(): string;
}

// Translators: a short comment in a program. % is the remainder.
const addFirst = (): string => t('% keeps a minus sign: add first.');

const python: Dialect = {
  opening: ({
    players,
    to,
    names,
  }) => `${names.length > 0 ? `~ | names = ${listLiteral(names)}` : ''}
        | players = ${players}
        | seat, way = 0, 1
        | for number in range(1, ${to} + 1):
    say |   print(${names.length > 0 ? 'names[seat]' : '"Player", seat + 1'},
    say |         "says", number)`,
  multiple: (rule) => `number % ${rule} == 0`,
  contains: (rule) => `"${rule}" in str(number)`,
  or: 'or',
  reverse: (condition) => `|   if ${condition}:\nreverse |     way = -way`,
  skip: (condition) => `|   if ${condition}:\nskip |     hop = 2`,
  stride: '|   hop = 1',
  closing: () => 'move |   seat = (seat + way * hop) % players',
};

const javascript: Dialect = {
  opening: ({
    players,
    to,
    names,
  }) => `${names.length > 0 ? `~ | const names = ${listLiteral(names)};` : ''}
        | const players = ${players};
        | let seat = 0, way = 1, number = 0;
        | while (++number <= ${to}) {
    say |   const who = ${names.length > 0 ? 'names[seat]' : '`Player ${seat + 1}`'};
    say |   console.log(\`\${who} says \${number}\`);`,
  multiple: (rule) => `number % ${rule} === 0`,
  contains: (rule) => `String(number).includes("${rule}")`,
  or: '||',
  reverse: (condition) => `reverse |   if (${condition}) way = -way;`,
  skip: (condition) => `skip |   if (${condition}) hop = 2;`,
  stride: '|   let hop = 1;',
  closing: () =>
    `
        |   // ${addFirst()}
   move |   seat += way * hop + 2 * players;
   move |   seat %= players;
        | }`.trim(),
};

const cpp: Dialect = {
  opening: ({ players, to, names }) => `
      ~ | #include <iostream>
      ~ | #include <string>
      ~ | using namespace std;
      ~ |${names.length > 0 ? `\n~ | string names[] = ${cppLiteral(names)};\n~ |` : ''}
      ~ | int main() {
        |   const int players = ${players};
        |   int seat = 0, way = 1, number = 0;
        |   while (++number <= ${to}) {
    say |     cout << ${names.length > 0 ? 'names[seat]' : '"Player " << seat + 1'}
    say |       << " says " << number << "\\n";`,
  multiple: (rule) => `number % ${rule} == 0`,
  contains: (rule) => `to_string(number).find("${rule}") != string::npos`,
  or: '||',
  reverse: (condition) => `reverse |     if (${condition}) way = -way;`,
  skip: (condition) => `skip |     if (${condition}) hop = 2;`,
  stride: '|     int hop = 1;',
  closing: () =>
    `
        |     // ${addFirst()}
   move |     seat += way * hop + 2 * players;
   move |     seat %= players;
        |   }
      ~ | }`.trim(),
};

const java: Dialect = {
  opening: ({ players, to, names }) => `
      ~ | public class Main {
      ~ |   public static void main(String[] args) {${javaEncoding(names)}${names.length > 0 ? `\n~ |     String[] names = ${literal(names, '{}')};` : ''}
        |     int players = ${players};
        |     int seat = 0, way = 1, number = 0;
        |     while (++number <= ${to}) {
    say |       var who = ${names.length > 0 ? 'names[seat]' : '"Player " + (seat + 1)'};
    say |       System.out.println(
    say |         who + " says " + number);`,
  multiple: (rule) => `number % ${rule} == 0`,
  contains: (rule) => `String.valueOf(number).contains("${rule}")`,
  or: '||',
  reverse: (condition) => `reverse |       if (${condition}) way = -way;`,
  skip: (condition) => `skip |       if (${condition}) hop = 2;`,
  stride: '|       int hop = 1;',
  closing: () =>
    `
        |       // ${addFirst()}
   move |       seat += way * hop + 2 * players;
   move |       seat %= players;
        |     }
      ~ |   }
      ~ | }`.trim(),
};

const ruby: Dialect = {
  opening: ({
    players,
    to,
    names,
  }) => `${names.length > 0 ? `~ | names = ${rubyLiteral(names)}` : ''}
        | players = ${players}
        | seat, way = 0, 1
        | (1..${to}).each do |number|
    say |   who = ${names.length > 0 ? 'names[seat]' : '"Player #{seat + 1}"'}
    say |   puts "#{who} says #{number}"`,
  multiple: (rule) => `number % ${rule} == 0`,
  contains: (rule) => `number.to_s.include?("${rule}")`,
  or: '||',
  reverse: (condition) => `reverse |   way = -way if ${condition}`,
  skip: (condition) => `skip |   hop = 2 if ${condition}`,
  stride: '|   hop = 1',
  closing: () => 'move |   seat = (seat + way * hop) % players\n| end',
};

const pseudocode: Dialect = {
  opening: ({ players, to }) => `
        | seat ← 0, way ← 1
        | players ← ${players}
        | FOR number FROM 1 TO ${to}
    say |   player seat + 1 says number`,
  multiple: (rule) => `${rule} divides number`,
  contains: (rule) => `number contains ${rule}`,
  or: 'OR',
  reverse: (condition) => `|   IF ${condition}\nreverse |     way ← −way`,
  skip: (condition) => `|   IF ${condition}\nskip |     hop ← 2`,
  stride: '|   hop ← 1',
  closing: () => 'move |   seat ← seat + way × hop\nmove |   wrap seat into 0 … players − 1',
};

const DIALECTS: Partial<Record<Language, Dialect>> = { javascript, cpp, java, ruby, pseudocode };

function listing(setup: CountSetup, dialect: Dialect): string {
  const condition = (rule: number): string =>
    setup.digits
      ? `${dialect.multiple(rule)} ${dialect.or} ${dialect.contains(rule)}`
      : dialect.multiple(rule);
  const parts = [
    dialect.opening(setup),
    setup.reverse > 0 && dialect.reverse(condition(setup.reverse)),
    dialect.stride,
    setup.skip > 0 && dialect.skip(condition(setup.skip)),
    dialect.closing(),
  ];
  return parts.filter(Boolean).join('\n');
}

export const program = (setup: CountSetup, language: Language): Program =>
  programFrom(() => listing(setup, DIALECTS[language] ?? python), language);

/** Highlights the number just said and what it sets off, with the values before the seat moves. */
export function trace(_run: CountRun, { step, speaker, direction, next }: CountFrame): Trace {
  if (speaker === undefined) return { marks: [], variables: { seat: 0, way: 1 } };
  const variables = { number: step, seat: speaker - 1 };
  if (!next) return { marks: ['say'], variables: { ...variables, way: direction } };
  return {
    marks: [
      'say',
      'move',
      ...(next.reversed ? ['reverse'] : []),
      ...(next.skipped ? ['skip'] : []),
    ],
    variables: { ...variables, way: next.direction, hop: next.skipped ? 2 : 1 },
  };
}
