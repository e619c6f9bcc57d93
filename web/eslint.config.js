import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'dist-file', 'src/generated', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // Plans and rule files are tables whose keys come from data.
      '@typescript-eslint/no-dynamic-delete': 'off',
      // The content security policy blocks a `style` attribute.
      'svelte/prefer-style-directive': 'error',
    },
  },
);
