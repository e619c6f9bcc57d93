<!-- The dotted boxes of one base rulebook, for the club to fill in from its own copy. -->
<script lang="ts">
  import { Faults, Section, TextField, href } from '../ui';
  import { emblemOf } from '../ui/emblems';
  import type { Book } from './books';
  import Files from './Files.svelte';
  import type { HouseFile } from './house-file.svelte';
  import Shelf from './Shelf.svelte';

  let { file, books, book }: { file: HouseFile; books: Book[]; book: Book } = $props();

  const items = $derived(
    books.map(({ id, title, games }) => {
      return { id, title, to: href(['club', 'rulebooks', id]), picture: emblemOf(games[0] ?? '') };
    }),
  );
  const boxesOf = (group: string) =>
    file.keys([group, 'figures']).map((label) => [group, 'figures', label]);
  const boxes = $derived(book.groups.flatMap(boxesOf));
  const filled = $derived(boxes.filter((path) => file.at(path)).length);
  const strays = $derived(
    file.faults.filter(({ path }) => !boxes.some((box) => box.join() === path.join())),
  );
</script>

<Shelf label="Rulebooks" {items} current={book.id} />
<div class="stack intro">
  <p>
    playaid does not print figures from the <i>{book.title}</i> rulebook: it leaves a dotted box for each.
    Copy yours in once, as you want them printed.
  </p>
  <div class="gauge" aria-hidden="true">
    {#each boxes as path (path.join())}<span class={{ filled: file.at(path) }}></span>{/each}
  </div>
  <p class="hint">{filled} of {boxes.length} filled in.</p>
</div>
<Faults faults={strays.map(({ fault }) => file.told(fault))} />

{#each book.groups as group (group)}
  {const title = $derived(String(file.at([group, 'title'])))}
  <Section {title}>
    <div class="boxes" role="group" aria-label={title}>
      {#each boxesOf(group) as path (path.join())}
        <div class={{ blank: !file.at(path) }}>
          <TextField
            label={path[2] ?? ''}
            faults={file.problems(path)}
            value={String(file.at(path))}
            onchange={(text) => file.set(path, text ?? '')}
          />
        </div>
      {/each}
    </div>
  </Section>
{/each}

<Files files={[file.kept]}>The command line reads this file from a folder of house rules.</Files>

<style>
  .intro {
    gap: var(--space-2);
  }

  .gauge {
    display: flex;
    gap: 2px;
    margin-top: var(--space-1);
  }

  .gauge span {
    flex: 1;
    height: 0.5rem;
    background: var(--hairline);
  }

  .gauge .filled {
    background: var(--accent);
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: end;
  }

  .boxes :global(.label) {
    font-size: var(--text-s);
    font-weight: 400;
  }

  .boxes :global(input) {
    font-weight: 700;
  }

  .blank :global(input) {
    border: 2px dotted var(--edge);
  }
</style>
