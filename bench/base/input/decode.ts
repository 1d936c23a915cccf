// Users' files are UTF-8 or UTF-16, with or without a byte order mark.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Legacy code pages are left out, since a wrong guess among them would change the text without a word. */
const UNICODE: chardet.DetectOptions = {
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
  noMatchEncoding: 'utf-8',
  maxBytes: 4096,
};

/** A streaming decoder for the text that begins with these bytes, or undefined if they are binary data. */
export function decoderFor(start: Buffer): iconv.DecoderStream | undefined {
  const { encoding } = chardet.detect(start, UNICODE);
  // The byte order is left to iconv-lite, because jschardet gets it wrong for text with few letters, such as JSON.
  return encoding ? iconv.getDecoder(encoding.replace(/-[bl]e$/, '')) : undefined;
}

/** The text without its byte order mark, or undefined for binary data. An invalid byte becomes U+FFFD. */
export function decodeText(bytes: Buffer): string | undefined {
  const decoder = decoderFor(bytes);
  return decoder && decoder.write(bytes) + (decoder.end() ?? '');
}
