<!-- @component A view that the first screen does without: `<Lazy view={import('./View.svelte')} props={{}} />`. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Problems from './Problems.svelte';
  import { words } from './words';

  const { view, props }: { view: Promise<{ default: Component<Props> }>; props: NoInfer<Props> } = $props();
</script>

{#await view}
  <p class="hint" role="status">{words.loading}</p>
{:then { default: View }}
  <View {...props} />
{:catch}
  <Problems problems={[{ message: words.notLoaded, key: null, at: null }]} />
{/await}

<style>
  /* Most views come at once, and the words would only flicker. */
  p {
    padding: var(--space-3);
    animation: wait 0.3s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
