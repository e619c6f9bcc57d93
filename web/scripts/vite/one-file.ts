/** Builds the app as one HTML file, since a page under file:// can load nothing beside it. */

import { readFileSync } from 'node:fs';

import type { Plugin } from 'vite';

import { sha256, withPolicy } from './policy';
import { ICON } from './site';

export function oneFile(): Plugin {
  return {
    name: 'playaid:one-file',
    enforce: 'post',
    config: () => ({
      build: {
        outDir: 'dist-file',
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        rollupOptions: { output: { inlineDynamicImports: true } },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (ending: string) => {
          const file = Object.values(bundle).find((it) => it.fileName.endsWith(ending));
          if (!file) throw new Error(`the build has no ${ending} file`);
          delete bundle[file.fileName];
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        // Either of these would end the script's element, or keep it from ending.
        const script = take('.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
        const style = take('.css');
        const icon = `data:image/svg+xml;base64,${readFileSync(ICON, 'base64')}`;
        const bare = take('.html').replace(/<script.*?<\/script>|<link [^>]*>/gs, '');
        const source = withPolicy(bare, {
          scripts: `'sha256-${sha256(script)}'`,
          styles: `'sha256-${sha256(style)}'`,
          files: 'data:',
        })
          .replace(
            '</head>',
            () => `<link rel="icon" href="${icon}"><style>${style}</style></head>`,
          )
          .replace('</body>', () => `<script type="module">${script}</script></body>`);
        const [stray] = Object.keys(bundle);
        if (stray) throw new Error(`${stray} was not inlined`);
        this.emitFile({ type: 'asset', fileName: 'playaid.html', source });
      },
    },
  };
}
