import { deflateRawSync } from 'node:zlib';

/** Written with Node's zlib and not the app's code, as any other program would write it. */
export function pack(text: string | Uint8Array): string {
  return deflateRawSync(text).toString('base64url');
}

/** The fragment of a link to a night. */
export function linkTo(plan: string, files?: Record<string, string>): string {
  return `#plan=${pack(plan)}${files ? `&files=${pack(JSON.stringify({ format: 1, files }))}` : ''}`;
}
