<script lang="ts">
  import { loadModule } from './core/module';
  import Stage from './stage/Stage.svelte';
  import { wording } from './wording';

  let panic = $state<string>();
  const loading = loadModule((message) => {
    panic = message;
  });
</script>

<main>
  {#if panic}
    <p role="alert">{wording.failure.panic(panic)}</p>
  {:else}
    {#await loading then module}
      <Stage {module} />
    {:catch error}
      <p role="alert">{wording.failure.load(String(error))}</p>
    {/await}
  {/if}
</main>

<style>
  main {
    height: 100dvh;
    padding: var(--space-4);
  }
</style>
