<!-- @component A role's sign. A user's own roles share one, and no role has its own. -->
<script lang="ts" module>
  import Blend from '@lucide/svelte/icons/blend';
  import Coins from '@lucide/svelte/icons/coins';
  import Crown from '@lucide/svelte/icons/crown';
  import Eye from '@lucide/svelte/icons/eye';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scale from '@lucide/svelte/icons/scale';
  import Swords from '@lucide/svelte/icons/swords';
  import Tag from '@lucide/svelte/icons/tag';

  const STOCK = new Map([
    ['teammate', Blend],
    ['opposing', Swords],
    ['provider', Plus],
    ['challenger', Coins],
    ['background', Eye],
    ['referee', Scale],
    ['vip', Crown],
  ]);

  export const isStock = (role: string): boolean => STOCK.has(role);
</script>

<script lang="ts">
  const { role }: { role?: string } = $props();

  const Icon = $derived(role === undefined ? Minus : (STOCK.get(role) ?? Tag));
</script>

<Icon size={13} />
