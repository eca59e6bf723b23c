<script lang="ts">
  import Failure from './notices/Failure.svelte';
  import Playground from './Playground.svelte';
  import { failure } from './start.svelte';
  import { game } from './state/game.svelte';
</script>

{#if failure.message}
  <Failure message={failure.message} link={failure.link} />
{:else if game.runs > 0}
  <Playground />
{/if}
