<!-- The sign on the map of what a re-roll leaves alone. -->
<script lang="ts">
  let { transform }: { transform: string } = $props();
</script>

<g {transform}>
  <circle r="9" fill="#e9bd55" stroke="#1f1a15" />
  <path d="M-2.6-1v-1.8a2.6 2.6 0 0 1 5.2 0V-1" fill="none" stroke="#1f1a15" stroke-width="1.5" />
  <rect x="-4.3" y="-1.2" width="8.6" height="6.2" rx="1" fill="#1f1a15" />
</g>
