<script lang="ts">
  const steps = [
    {
      title: 'Say who is coming',
      text: 'Type or paste the players, and tick the games. Everyone gets pages with his own name on.',
      pips: [20],
    },
    {
      title: 'Roll until you like it',
      text: 'The real pages change as you watch. The referee’s secrets stay face down.',
      pips: [12, 28],
    },
    {
      title: 'Print and play',
      text: 'One PDF, whose first page says what to cut and what to bring. Or send it as a link.',
      pips: [11, 20, 29],
    },
  ];
</script>

<ol class="plain-list columns">
  {#each steps as { title, text, pips } (title)}
    <li>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <rect x="1" y="1" width="38" height="38" rx="7" />
        {#each pips as at (at)}<circle cx={at} cy={40 - at} r="3.4" />{/each}
      </svg>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --column: 16rem;

    gap: var(--space-5);
  }

  li {
    display: flex;
    gap: var(--space-4);
    align-items: start;
  }

  svg {
    width: 3rem;
    fill: #1f1a15;
    rotate: -6deg;
  }

  li:nth-child(even) svg {
    rotate: 5deg;
  }

  rect {
    fill: #fffdf8;
    stroke: #1f1a15;
    stroke-width: 1.5;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: 1.25rem;
  }
</style>
