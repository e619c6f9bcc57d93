/** The licences of all that the app is built from. */

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import manifest from '../../package.json' with { type: 'json' };
import { ROOT, WASM, WEB } from '../programs';

/** The packages whose code is shipped. The site's build fails if it finds another. */
export const BUNDLED = [...Object.keys(manifest.dependencies), 'esm-env', 'svelte'];

export function notices(): Buffer {
  const folders = BUNDLED.map((name) => join(WEB, 'node_modules', name));
  const args = [join(ROOT, 'scripts/notices.mjs'), 'playaid-engine', WASM, ...folders];
  return execFileSync(process.execPath, args, { maxBuffer: Infinity });
}
