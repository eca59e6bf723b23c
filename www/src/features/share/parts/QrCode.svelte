<!-- @component A link as a QR code, as large as the window allows. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { words } from '@/wording/room';

  const { link }: { link: string } = $props();

  /** Characters: the most that a code holds, and the most that phones read well across a room. */
  const [MOST, EASY] = [2953, 300];
  /** Modules of white around it, as the standard asks. */
  const QUIET_ZONE = 4;

  const code = $derived(link.length <= MOST ? encode(link, { ecc: 'L', border: QUIET_ZONE }) : undefined);
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={words.qr} shape-rendering="crispEdges">
    <path d={squares} />
  </svg>
{/if}
{#if link.length > EASY}
  <p class="hint">{code ? words.denseQr : words.noQr(link.length, MOST)}</p>
{/if}

<style>
  svg {
    justify-self: center;
    width: min(100%, 100dvh - 15rem);
    min-width: 12rem;
    border-radius: var(--radius-control);
    background: white;
    fill: black;
  }
</style>
