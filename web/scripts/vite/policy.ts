import { createHash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64');
}

/** Where the page's own code and files may come from. */
export interface Sources {
  scripts: string;
  styles: string;
  files: string;
}

/** Adds the content security policy, as a tag since a static host sends no headers of ours. */
export function withPolicy(html: string, { scripts, styles, files }: Sources): string {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    `img-src ${files} blob:`,
    `font-src ${files}`,
    `connect-src ${files}`,
    "manifest-src 'self'",
    // The engine's worker is a blob, and so inherits this policy.
    "worker-src 'self' blob:",
    // A PDF is printed from a frame, in which Chromium shows it as an object.
    'frame-src blob:',
    'object-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  const guarded = html.replace(/<meta charset[^>]*>/, `$&\n    ${tag}`);
  if (guarded === html)
    throw new Error('index.html has no <meta charset> for the policy to follow');
  return guarded;
}
