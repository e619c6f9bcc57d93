import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

import type { Page } from '@playwright/test';

import { button } from './editor';
import { download, expect } from './fixtures';

/** The file `result`, after the command line has run on `files`. `setup.ts` has found the program. */
export function nativeFile(
  result: string,
  commands: string[][],
  files: Record<string, string> = {},
): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'playaid-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const program = process.env.PLAYAID_PROGRAM ?? '';
    for (const command of commands) execFileSync(program, command, { cwd: folder, stdio: 'pipe' });
    return readFileSync(join(folder, result));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What the command line prints for a plan. */
export function nativePdf(plan: string, files: Record<string, string> = {}): Buffer {
  const command = ['night', 'plan.toml', '-o', 'night.pdf'];
  return nativeFile('night.pdf', [command], { ...files, 'plan.toml': plan });
}

/** Downloads the open night, and holds it against the command line's PDF of `plan`. */
export async function expectNativePdf(page: Page, plan: string, files?: Record<string, string>) {
  const digest = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
  const { bytes } = await download(button(page, 'Download PDF'));
  expect(digest(bytes)).toBe(digest(nativePdf(plan, files)));
}

/** A plan that leaves nothing to chance or to the locale. */
export function planOf(sections: string, heading = ''): string {
  return `players = ["Ann", "Björn", "Cy"]\nseed = "truffle"\npaper = "a4"\n${heading}\n${sections}\n`;
}
