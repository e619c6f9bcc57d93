/** Makes the built site installable and able to work offline. */

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

import sharp from 'sharp';
import { build, type Plugin } from 'vite';

import { BUNDLED } from '../generate/notices';
import { WEB } from '../programs';
import { sha256, withPolicy } from './policy';

export const ICON = join(WEB, 'src/offline/icon.svg');
const WORKER = 'service-worker.js';
/** Long, and seldom read, so fetched only when asked for. */
const NOTICES = /^third-party-notices/;
const RED = '#8a2a1b';

const MANIFEST = {
  name: 'playaid',
  description: 'Paper for game night: maps, cards and rosters for five medieval miniatures games',
  start_url: '.',
  display: 'standalone',
  theme_color: RED,
  background_color: '#fff8ea',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-square.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** Writes the service worker for the files that are in `folder` now. */
export async function writeServiceWorker(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== WORKER && !NOTICES.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  const hashes = paths.sort().map((path) => [path, sha256(readFileSync(join(folder, path)))]);
  const files = JSON.stringify(Object.fromEntries(hashes));
  const entry = join(WEB, 'src/offline/service-worker.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { FILES: files, VERSION: JSON.stringify(sha256(files).slice(0, 16)) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'playaid', fileName: () => WORKER },
    },
  });
}

async function writeIcons(folder: string) {
  const icon = (side: number) => sharp(ICON, { density: 600 }).resize(side).png({ palette: true });
  writeFileSync(join(folder, 'icon.svg'), readFileSync(ICON));
  await icon(192).toFile(join(folder, 'icon-192.png'));
  await icon(512).toFile(join(folder, 'icon-512.png'));
  await icon(512).flatten({ background: RED }).toFile(join(folder, 'icon-square.png'));
}

export function site(): Plugin {
  let folder = '';
  const link = (attrs: Record<string, string>) => ({
    tag: 'link',
    attrs,
    injectTo: 'head' as const,
  });
  return {
    name: 'playaid:site',
    apply: 'build',
    // The policy allows no data: address.
    config: () => ({ build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } } }),
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    transformIndexHtml: (html) => ({
      html: withPolicy(html, { scripts: "'self'", styles: "'self'", files: "'self'" }),
      tags: [
        link({ rel: 'manifest', href: 'manifest.json' }),
        link({ rel: 'icon', href: 'icon.svg' }),
        link({ rel: 'apple-touch-icon', href: 'icon-square.png' }),
      ],
    }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const id of chunks.flatMap((chunk) => chunk.moduleIds)) {
        const name = id.match(/.*\/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
        if (name && !BUNDLED.includes(name)) this.error(`${name} is missing from the notices`);
      }
    },
    async writeBundle() {
      writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
      await writeIcons(folder);
      await writeServiceWorker(folder);
    },
  };
}
