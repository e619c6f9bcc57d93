/** JSON that can hold bytes, as `{"$bytes": base64url}`. */

import { isTable } from '../engine/values';

const CHUNK = 0x8000;

/** With no padding. */
export function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function toJson(value: unknown, indent?: number): string {
  const replace = (_: string, it: unknown) =>
    it instanceof Uint8Array ? { $bytes: toBase64Url(it) } : it;
  return JSON.stringify(value, replace, indent);
}

export function fromJson(text: string): unknown {
  return JSON.parse(text, (_, it: unknown) =>
    isTable(it) && typeof it.$bytes === 'string' ? fromBase64Url(it.$bytes) : it,
  );
}
