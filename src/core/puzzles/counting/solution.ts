import { t } from '../../messages/t';
import { cppLiteral, javaEncoding, listLiteral, literal, rubyLiteral } from '../literals';
import { programFrom, type Trace, when } from '../solution';
import type { CountFrame, CountRun, CountSetup } from './run';

// Seats count from 0 in every language, so that one `%` wraps them. A line whose mark ends in
// `reverse` or `skip` is left out while that rule is off.

// Translators: a short comment in a program. % is the remainder.
const addFirst = (): string => t('% keeps a minus sign: add first.');

function python({ players, to, reverse, skip, digits, names }: CountSetup): string {
  const named = names.length > 0;
  const fires = (rule: number): string =>
    `number % ${rule} == 0${when(digits, ` or "${rule}" in str(number)`)}`;
  return `${when(named, `~ | names = ${listLiteral(names)}`)}
             | players = ${players}
             | seat, way = 0, 1
             | for number in range(1, ${to} + 1):
         say |   print(${named ? 'names[seat]' : '"Player", seat + 1'},
         say |         "says", number)
  if reverse |   if ${fires(reverse)}:
     reverse |     way = -way
             |   hop = 1
     if skip |   if ${fires(skip)}:
        skip |     hop = 2
        move |   seat = (seat + way * hop) % players`;
}

function javascript({ players, to, reverse, skip, digits, names }: CountSetup): string {
  const named = names.length > 0;
  const fires = (rule: number): string =>
    `number % ${rule} === 0${when(digits, ` || String(number).includes("${rule}")`)}`;
  return `${when(named, `~ | const names = ${listLiteral(names)};`)}
          | const players = ${players};
          | let seat = 0, way = 1, number = 0;
          | while (++number <= ${to}) {
      say |   const who = ${named ? 'names[seat]' : '`Player ${seat + 1}`'};
      say |   console.log(\`\${who} says \${number}\`);
  reverse |   if (${fires(reverse)}) way = -way;
          |   let hop = 1;
     skip |   if (${fires(skip)}) hop = 2;
          |   // ${addFirst()}
     move |   seat += way * hop + 2 * players;
     move |   seat %= players;
          | }`;
}

function cpp({ players, to, reverse, skip, digits, names }: CountSetup): string {
  const named = names.length > 0;
  const fires = (rule: number): string =>
    `number % ${rule} == 0${when(digits, ` || to_string(number).find("${rule}") != string::npos`)}`;
  return `
        ~ | #include <iostream>
        ~ | #include <string>
        ~ | using namespace std;
        ~ |${when(named, `\n~ | string names[] = ${cppLiteral(names)};\n~ |`)}
        ~ | int main() {
          |   const int players = ${players};
          |   int seat = 0, way = 1, number = 0;
          |   while (++number <= ${to}) {
      say |     cout << ${named ? 'names[seat]' : '"Player " << seat + 1'}
      say |       << " says " << number << "\\n";
  reverse |     if (${fires(reverse)}) way = -way;
          |     int hop = 1;
     skip |     if (${fires(skip)}) hop = 2;
          |     // ${addFirst()}
     move |     seat += way * hop + 2 * players;
     move |     seat %= players;
          |   }
        ~ | }`;
}

function java({ players, to, reverse, skip, digits, names }: CountSetup): string {
  const named = names.length > 0;
  const fires = (rule: number): string =>
    `number % ${rule} == 0${when(digits, ` || String.valueOf(number).contains("${rule}")`)}`;
  return `
        ~ | public class Main {
        ~ |   public static void main(String[] args) {${javaEncoding(names)}${when(named, `\n~ |     String[] names = ${literal(names, '{}')};`)}
          |     int players = ${players};
          |     int seat = 0, way = 1, number = 0;
          |     while (++number <= ${to}) {
      say |       System.out.println(${named ? 'names[seat]' : '"Player "'}
      say |         + ${when(!named, '(seat + 1) + ')}" says " + number);
  reverse |       if (${fires(reverse)}) way = -way;
          |       int hop = 1;
     skip |       if (${fires(skip)}) hop = 2;
          |       // ${addFirst()}
     move |       seat += way * hop + 2 * players;
     move |       seat %= players;
          |     }
        ~ |   }
        ~ | }`;
}

function ruby({ players, to, reverse, skip, digits, names }: CountSetup): string {
  const named = names.length > 0;
  const fires = (rule: number): string =>
    `number % ${rule} == 0${when(digits, ` || number.to_s.include?("${rule}")`)}`;
  return `${when(named, `~ | names = ${rubyLiteral(names)}`)}
          | players = ${players}
          | seat, way = 0, 1
          | (1..${to}).each do |number|
      say |   who = ${named ? 'names[seat]' : '"Player #{seat + 1}"'}
      say |   puts "#{who} says #{number}"
  reverse |   way = -way if ${fires(reverse)}
          |   hop = 1
     skip |   hop = 2 if ${fires(skip)}
     move |   seat = (seat + way * hop) % players
          | end`;
}

function pseudocode({ players, to, reverse, skip, digits }: CountSetup): string {
  const fires = (rule: number): string =>
    `${rule} divides number${when(digits, ` OR number contains ${rule}`)}`;
  return `
             | seat ← 0, way ← 1
             | players ← ${players}
             | FOR number FROM 1 TO ${to}
         say |   player seat + 1 says number
  if reverse |   IF ${fires(reverse)}
     reverse |     way ← −way
             |   hop ← 1
     if skip |   IF ${fires(skip)}
        skip |     hop ← 2
        move |   seat ← seat + way × hop
        move |   wrap seat into 0 … players − 1`;
}

export const program = programFrom(
  { python, javascript, cpp, java, ruby, pseudocode },
  (mark, { reverse, skip }) =>
    (reverse === 0 && mark.endsWith('reverse')) || (skip === 0 && mark.endsWith('skip')),
);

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
