import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

import { oneFile } from './scripts/vite/one-file';
import { site } from './scripts/vite/site';

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [svelte(), mode === 'one-file' ? oneFile() : site()],
  resolve: { preserveSymlinks: true, conditions: ['browser', 'module', 'development|production'] },
  // The first versions with the CSS function `light-dark`.
  build: { target: ['chrome123', 'firefox120', 'safari17.5'], reportCompressedSize: false },
  json: { stringify: false },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
}));
