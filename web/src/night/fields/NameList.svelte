<!-- A box for each name, and always an empty one for the next. A pasted list fills many. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import { faultsOf } from '../../engine/refusal';
  import { withLine } from '../../library/wording';
  import { inOneLine } from '../../preview/wording';
  import { Button, FileButton, Group, notify, type FieldProps } from '../../ui';
  import { isSameName } from '../tonight';
  import { namesIn, namesInFile } from './names';

  interface Props extends FieldProps {
    value: string[];
    /** What one is, like "Player". */
    each: string;
    onchange: (names: string[]) => void;
  }

  let { value, each, onchange, ...field }: Props = $props();

  const HALF_LINE = 8;

  /** As typed, so with blanks and stray spaces that `value` lacks. */
  let boxes = $state(['']);
  let list: HTMLElement;

  const named = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);
  const crowded = $derived(boxes.findIndex((text) => namesIn(text).length > 1));

  $effect(() => {
    const names = [...value];
    if (untrack(() => named(boxes)).join('\n') !== names.join('\n')) boxes = [...names, ''];
  });

  function change(texts: string[]) {
    boxes = texts.at(-1) === '' ? texts : [...texts, ''];
    onchange(named(boxes));
  }

  async function focus(at: number) {
    await tick();
    list.querySelectorAll('input')[Math.min(at, boxes.length - 1)]?.focus();
  }

  function spread(at: number, names: string[], replaced: number) {
    change(named(boxes.toSpliced(at, replaced, ...names)));
    void focus(boxes.length);
  }

  function paste(event: ClipboardEvent & { currentTarget: HTMLInputElement }, at: number) {
    const names = namesIn(event.clipboardData?.getData('text') ?? '');
    if (names.length < 2) return;
    event.preventDefault();
    const { selectionStart, selectionEnd, value: text } = event.currentTarget;
    if (selectionStart === 0 && selectionEnd === text.length) spread(at, names, 1);
    else spread(at + 1, names, 0);
  }

  async function addFrom(file: File) {
    try {
      const listed = await namesInFile(file);
      const before = [...value];
      const added = listed.filter((name) => !before.some((other) => isSameName(name, other)));
      onchange([...before, ...added]);
      const text = `Added ${added.length} of the ${listed.length} in ${file.name}.`;
      notify({ text, topic: 'names', action: { label: 'Undo', run: () => onchange(before) } });
    } catch (error) {
      for (const fault of faultsOf(error)) {
        notify({ text: inOneLine(withLine(fault)), topic: 'names', tone: 'fault' });
      }
    }
  }

  function remove(at: number) {
    const name = boxes[at] ?? '';
    change(boxes.toSpliced(at, 1));
    list.querySelectorAll('button')[Math.min(at, boxes.length - 2)]?.focus();
    if (boxes.length === 1) void focus(0);
    if (!name.trim()) return;
    const undo = () => onchange(value.toSpliced(at, 0, name.trim()));
    notify({ text: `Removed ${name}.`, action: { label: 'Undo', run: undo } });
  }
</script>

<Group {...field}>
  <ol class="plain-list" bind:this={list}>
    {#each boxes as text, at (at)}
      {const isNext = $derived(at === boxes.length - 1)}
      <li class={{ next: isNext, long: text.length > HALF_LINE }}>
        <span class="shield" aria-hidden="true">{isNext ? '+' : at + 1}</span>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="next"
          spellcheck="false"
          aria-label="{each} {at + 1}"
          aria-invalid={!!field.faults?.length || undefined}
          placeholder={!isNext ? '' : at === 0 ? 'Type a name, or paste a list' : 'Another'}
          bind:value={() => text, (typed) => change(boxes.with(at, typed))}
          onpaste={(event) => paste(event, at)}
          onkeydown={({ key, isComposing }) => key === 'Enter' && !isComposing && focus(at + 1)}
        />
        {#if !isNext}
          <Button kind="quiet" icon={X} label="Remove {text}" onclick={() => remove(at)} />
        {/if}
      </li>
    {/each}
  </ol>
  {#if crowded >= 0}
    {const names = $derived(namesIn(boxes[crowded] ?? ''))}
    <Button onclick={() => spread(crowded, names, 1)}>Split that into {names.length} names</Button>
  {/if}
  <div>
    <FileButton kind="quiet" icon={FileText} onfiles={([file]) => file && addFrom(file)}>
      Add names from a file
    </FileButton>
  </div>
</Group>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    column-gap: var(--space-4);
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    border-bottom: 1px solid var(--edge);
  }

  li:has(input:focus) {
    border-color: var(--focus);
    background: var(--raised);
    box-shadow: 0 2px var(--focus);
  }

  .long {
    grid-column: 1 / -1;
  }

  .shield {
    flex: none;
    width: 22px;
    height: 26px;
    clip-path: path('M0 0H22V12C22 19 16 23.5 11 26C6 23.5 0 19 0 12Z');
    background: var(--red);
    color: var(--on-red);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 23px;
    text-align: center;
  }

  .next .shield {
    background: var(--hairline);
    color: var(--ink);
  }

  input {
    width: 100%;
    min-width: 0;
    height: var(--target);
    padding: 0 0 0 var(--space-1);
    border: 0;
    background: none;
    font-size: 1.25rem;
    text-overflow: ellipsis;
    outline: none;
  }

  input::placeholder {
    color: var(--muted);
    font-style: italic;
    opacity: 1;
  }

  li :global(button.quiet) {
    margin-left: calc(-1 * var(--space-1));
    color: var(--muted);
  }
</style>
