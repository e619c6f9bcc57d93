<!-- A letter or two on a shield, whose colour follows from `of`. -->
<script lang="ts">
  let { of, letter = of }: { of: string; letter?: string } = $props();

  const FIELDS = [
    '#6b4a1f',
    '#a02c1c',
    '#1f5687',
    '#35662a',
    '#65377d',
    '#33302c',
    '#17666a',
    '#8f4a08',
  ];

  const sum = $derived([...of].reduce((sum, it) => sum + (it.codePointAt(0) ?? 0), 0));
</script>

<svg viewBox="0 0 24 28" aria-hidden="true">
  <path d="M1 1h22v12c0 7-5 11.5-11 14C6 24.5 1 20 1 13z" fill={FIELDS[sum % FIELDS.length]} />
  <text x="12" y="17.5" font-size={letter.length > 1 ? 12 : 16}>{letter}</text>
</svg>

<style>
  svg {
    width: var(--shield, 1.625rem);
  }

  path {
    stroke: light-dark(transparent, #bdb09c);
  }

  text {
    fill: #fff8ea;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
