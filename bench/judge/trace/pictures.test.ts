import { expect, test } from 'vitest';
import { digest } from '../../base/digest.js';
import { namingPictures } from './pictures.js';

const png = (rest: string) => Buffer.from(`\x89PNG\r\n\x1a\n\0${rest}`, 'latin1');

test("a stored picture is named by its path in any API's request, and the agent's own is kept", () => {
  const [ours, theirs] = [png('ours'), png('theirs')];
  const url = (bytes: Buffer) => `data:image/png;base64,${bytes.toString('base64')}`;
  const request = JSON.stringify([url(ours), ours.toString('base64'), url(theirs)]);
  const path = `pictures/${digest(ours)}.png`;
  expect(JSON.parse(namingPictures(request, new Set([digest(ours)])))).toEqual([path, path, url(theirs)]);
});
