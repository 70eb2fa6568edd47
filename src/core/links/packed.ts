// A long link is shared as `#/z/DATA`: the text after its `#/`, as zlib data in base64url.
import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { splitAddress } from './damage';
import { LINK_LIMIT } from './fragment';
import { lessonPage, onSlide } from './lessonPage';
import { type LastGood, type OpenedLink, readLink, unreadable } from './readLink';
import { isLinkTo } from './routes';

/** A fragment up to this long is shared as it is, so that people can read it. */
const READABLE_LENGTH = 500;

/** Data can grow a thousandfold, so it is unpacked this many bytes at a time. */
const CHUNK_BYTES = 256;

/** Matches the data and any parameters added after it. Other trailing text is ignored. */
const PACKED = /^(?:\/|%2F)?z(?:\/|%2F)([\w-]*)(?:=*[?&](?=\w)(.*))?/is;

const cutShort = (): Parsed<never> =>
  fail(t('The link was cut short or changed on its way. Ask for the whole link again.'));

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // A chat would cut off closing punctuation. A spare & means nothing, and changes the checksum.
  return /[_-]$/.test(data) ? pack(`${text}&`) : data;
}

/** The form in which a fragment is shared: packed if it is long, unless that makes it longer. */
export async function packIfLong(fragment: string): Promise<string> {
  if (fragment.length <= READABLE_LENGTH) return fragment;
  const packed = `#/z/${await pack(fragment.slice('#/'.length))}`;
  return packed.length < fragment.length ? packed : fragment;
}

function bytesOf(data: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, (at += CHUNK_BYTES))) : stream.close(),
  });
}

async function unpack(data: string, room: number): Promise<Parsed<string>> {
  let text = '';
  try {
    const reader = bytesOf(data)
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))
      .getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      if (text.length > room)
        return fail(
          t(
            'The link unpacks to more than the limit of {limit, plural, one {# character} other {# characters}}.',
            { limit: LINK_LIMIT },
          ),
        );
    }
  } catch {
    return cutShort(); // Bad base64, an early end and a wrong checksum all throw.
  }
  return text === '' ? cutShort() : ok(text);
}

/** A link's text with its data unpacked. Any other link is left as it is. */
async function plainText(text: string, room: number): Promise<Parsed<string>> {
  const match = PACKED.exec(splitAddress(text).fragment ?? '');
  if (!match) return ok(text);
  const [, data, added = ''] = match;
  const plain = await unpack(data, room);
  return plain.ok && added ? ok(`${plain.value}&${added}`) : plain;
}

/** Reads a link as `readLink` does, even if it is packed, or is a lesson with packed slides. */
export async function readPackedLink(text: string, lastGood?: LastGood): Promise<OpenedLink> {
  if (text.length > LINK_LIMIT) return readLink(text, lastGood);
  const plain = await plainText(text, LINK_LIMIT);
  if (!plain.ok) return unreadable(plain.error, lastGood);
  const opened = readLink(plain.value, lastGood);
  const { link } = opened;
  if (!isLinkTo(link, lessonPage)) return opened;

  const show: string[] = [];
  for (const slide of link.setup.show) {
    const unpacked = await plainText(slide, LINK_LIMIT - show.join('').length);
    if (!unpacked.ok) return unreadable(onSlide(show.length + 1, unpacked.error), lastGood);
    show.push(unpacked.value);
  }
  return { ...opened, link: { ...link, setup: { ...link.setup, show } } };
}
