/**
 * A night as a link: `#plan=` and its TOML, then perhaps `&files=` and the JSON
 * `{"format": 1, "files": {path: text}}`. Each is raw DEFLATE in unpadded base64url. It is a
 * stored format, and one that this version must not open will say `&format=2`.
 */

import { Inflate, deflateSync, strToU8 } from 'fflate';

import { Refusal, fromLaterVersion, refusal } from '../engine/refusal';
import { isTable } from '../engine/values';
import type { Bundle } from '../store/bundle';
import { fromBase64Url, fromJson, toBase64Url, toJson } from '../store/json';
import { isSound } from '../store/records';

export { isLink } from './address';

const FORMAT = 1;
/** Chat programs cut a message here. */
export const MOST_CHARACTERS = 2000;
const MOST_BYTES = 16 << 20;
/** DEFLATE swells a thousandfold at most, so a step cannot overshoot the limit by much. */
const STEP = 1024;

export interface Link {
  url: string;
  isTooLong: boolean;
  /** Whether it leads to this computer, and so is of no use to others. */
  isLocal: boolean;
}

export function pack(text: string): string {
  return toBase64Url(deflateSync(strToU8(text), { level: 9 }));
}

export function unpack(packed: string): string {
  const bytes = fromBase64Url(packed);
  if (bytes.length === 0) throw new Error('it is empty');
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflate = new Inflate((chunk, isLast) => {
    if ((size += chunk.length) > MOST_BYTES) {
      throw refusal('this link holds too much to be a night', 'ask for the night as a file');
    }
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += STEP) {
    inflate.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
  return text;
}

function checkFormat(format: unknown) {
  if (Number(format) > FORMAT) throw fromLaterVersion('this link');
}

function readFiles(packed: string): Bundle['files'] {
  const json = fromJson(unpack(packed));
  if (!isTable(json)) throw new Error('it is no table');
  checkFormat(json.format);
  if (!isSound('files/', json.files)) throw new Error('its files are not texts');
  return json.files as Bundle['files'];
}

export function makeLink({ plan, files }: Bundle, address = location.href): Link {
  const hasFiles = Object.keys(files).length > 0;
  const rest = hasFiles ? `&files=${pack(toJson({ format: FORMAT, files }))}` : '';
  return linkWith(`plan=${pack(plan)}${rest}`, address);
}

export function linkWith(fragment: string, address: string): Link {
  const url = new URL(address);
  url.search = '';
  url.hash = fragment;
  const isLocal =
    url.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  return { url: url.href, isTooLong: url.href.length > MOST_CHARACTERS, isLocal };
}

export function readLink(hash: string): Bundle {
  // A link at the end of a sentence may have taken its punctuation along.
  const fields = new URLSearchParams(hash.replace(/^#|[.,;:!?)\]]+$/g, ''));
  checkFormat(fields.get('format'));
  try {
    if (/&(f|fi|fil|file)?$/.test(hash)) throw new Error('it stops within `&files=`');
    const files = fields.get('files');
    return {
      plan: unpack(fields.get('plan') ?? ''),
      files: files === null ? {} : readFiles(files),
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refusal(
      'this link is damaged: a chat program may have cut it short',
      'ask for the whole link again, or for the night as a file',
    );
  }
}
