<!-- @component A role's sign. A user's own roles share one, and no role has its own. -->
<script lang="ts">
  import Blend from '@lucide/svelte/icons/blend';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Tag from '@lucide/svelte/icons/tag';

  const { role }: { role?: string } = $props();

  const ICONS = new Map([
    [undefined, Minus],
    ['teammate', Blend],
    ['opposing', Swords],
    ['provider', Plus],
  ]);

  const Icon = $derived(ICONS.get(role) ?? Tag);
</script>

<Icon size={13} />
