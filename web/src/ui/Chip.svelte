<!-- One option of a `Choice` or of `Picks`. -->
<script lang="ts">
  interface Props {
    type: 'radio' | 'checkbox';
    name: string;
    label: string;
    checked: boolean;
    onchange: () => void;
  }

  let { label, ...input }: Props = $props();
</script>

<label>
  <input class="overlaid" {...input} />
  <span>{label}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }

  span {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) 0.4rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.1;
    text-align: center;
  }

  input:hover + span {
    background: var(--wash);
  }

  input:checked + span {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }

  :focus-visible + span {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  @media (forced-colors: active) {
    input:checked + span {
      border-width: 4px;
    }
  }
</style>
