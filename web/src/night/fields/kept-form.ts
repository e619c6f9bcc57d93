import type { Preview } from '../../engine/preview.svelte';
import { valueAt } from '../../engine/values';
import type { KeptFile } from '../../store/kept-file';
import { Form } from './form.svelte';

/** A form for how a season or a retinue is printed. Make it in a component. */
export function formOn(kept: KeptFile, preview: Preview): Form {
  return new Form(
    {
      get: (key) => valueAt(kept.stored.printing, key),
      set: (key, value) => kept.print(key, value),
      attach: (path, content) => kept.attach(path, content),
      detach: (path) => kept.attach(path, undefined),
      get files() {
        return kept.files;
      },
    },
    preview,
  );
}
