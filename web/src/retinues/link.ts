/**
 * A retinue as a link: `#retinue=`, its file as raw DEFLATE in unpadded base64url, and `&format=1`.
 * It is a stored format.
 */

import { fromLaterVersion, refusal } from '../engine/refusal';
import { linkWith, pack, unpack, type Link } from '../link/link';

const FORMAT = 1;

export const linkTo = (text: string, address = location.href): Link =>
  linkWith(`retinue=${pack(text)}&format=${FORMAT}`, address);

/** The file in a link, which may stand in the middle of a message. */
export function textIn(message: string): string {
  const [, packed, format] = /#retinue=([\w-]*)(?:&(?:amp;)?format=(\d+))?/.exec(message) ?? [];
  if (packed === undefined) {
    throw refusal('this is not a link to a retinue', 'ask its owner to press Send in the builder');
  }
  if (Number(format) > FORMAT) throw fromLaterVersion('this link');
  try {
    return unpack(packed);
  } catch {
    throw refusal(
      'this link is damaged: a chat program may have cut it short',
      'ask for the whole link again, or for the retinue as a file',
    );
  }
}
