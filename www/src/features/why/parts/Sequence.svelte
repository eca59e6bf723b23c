<!-- @component Messages as a sequence diagram, to scale in time. -->
<script lang="ts">
  import { core } from '@/engine/module';
  import { exactTimeOf } from '@/engine/time';
  import type { Letter, Mail } from '@/engine/types';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import Words from '@/features/story/Words.svelte';
  import Section from '@/ui/Section.svelte';
  import { words as all } from '@/wording/why';

  const { mail }: { mail: Mail } = $props();

  /** In pixels. */
  const [AXIS, HEAD, TICK, LINE, NARROWEST_LANE] = [44, 26, 3.2, 12, 56];
  /** More reports than this would hide everything else, as when all report to all. */
  const MOST_REPORTS = 70;

  const words = all.mail;
  const id = $props.id();
  let room = $state(0);
  let showsRoutine = $state(false);

  const isCrowded = $derived(mail.letters.filter(({ kind }) => kind === 'report').length > MOST_REPORTS);
  const isRoutine = ({ kind }: Letter) => kind === 'routine' || (kind === 'report' && isCrowded);
  const isNews = ({ kind }: Letter) => kind !== 'report' && kind !== 'routine';
  const letters = $derived(mail.letters.filter((letter) => showsRoutine || !isRoutine(letter)));
  /** Whose messages they are goes in the middle, where the fewest lines cross. */
  const lanes = $derived.by(() => {
    const [hub = '', ...rest] = mail.parties;
    return rest.toSpliced(Math.floor(rest.length / 2), 0, hub);
  });
  const lane = $derived(Math.max(NARROWEST_LANE, (room - AXIS) / lanes.length));
  const marks = $derived.by(() => {
    const apart = core.ticksPerSecond() / 2;
    const ticks = Array.from({ length: mail.to - mail.from + 1 }, (_, offset) => mail.from + offset);
    return ticks.filter((tick) => tick % apart === 0);
  });

  const x = (party: string) => AXIS + (lanes.indexOf(party) + 0.5) * lane;
  const y = (tick: number) => HEAD + 8 + (tick - mail.from) * TICK;
  const nameOf = (party: string) => (agentNamed(party) ? party : words.coordinator);

  /** A lost message stops short, and one on its way is drawn as far as it has come. */
  function end({ from, to, sent, due, delivery }: Letter): [number, number] {
    const share = delivery === 'lost' ? 0.6 : Math.min(1, (mail.to - sent) / (due - sent));
    return [x(from) + (x(to) - x(from)) * share, y(sent + (due - sent) * share)];
  }

  /** Labels on one side of a lane make way for each other, downward. */
  const labels = $derived.by(() => {
    const lowest = new Map<number, number>();
    const wanted = letters.filter(isNews).map((letter) => ({ letter, place: label(letter) }));
    for (const { place } of wanted.toSorted((a, b) => a.place.y - b.place.y)) {
      place.y = Math.max(place.y, (lowest.get(place.x) ?? 0) + LINE);
      lowest.set(place.x, place.y);
    }
    return new Map(wanted.map(({ letter, place }) => [letter, place]));
  });

  /** A label stands just outside the lane that is farther from the middle. */
  function label({ from, to, sent, due }: Letter) {
    const hub = x(mail.parties[0] ?? '');
    const [party, other, tick] =
      Math.abs(x(from) - hub) > Math.abs(x(to) - hub) ? [from, to, sent] : [to, from, due];
    const side = Math.sign(x(party) - x(other));
    // A reply leaves as its question arrives, so it is written a line lower.
    const drop = party === from ? LINE : 0;
    return {
      x: x(party) + 5 * side,
      y: y(Math.min(tick, mail.to)) + drop,
      'text-anchor': side > 0 ? 'start' : 'end',
    };
  }
</script>

<Section title={words.title}>
  {#snippet action()}
    <label class="hint"><input type="checkbox" bind:checked={showsRoutine}>{words.routine}</label>
  {/snippet}
  <p><Words sentence={mail.sentence} /> <span class="hint">{words.legend}</span></p>
  <div bind:clientWidth={room}>
    <svg width={AXIS + lanes.length * lane} height={y(mail.to) + 16} aria-label={words.diagram}>
      <marker
        id="{id}-head"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="7"
        markerHeight="7"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {#each marks as tick (tick)}
        <text class="time" y={y(tick) + 4}>{exactTimeOf(tick)}</text>
      {/each}
      {#each lanes as party (party)}
        <text class="party" x={x(party)} y="14">{nameOf(party)}</text>
        <line class="life" x1={x(party)} x2={x(party)} y1={HEAD - 4} y2={y(mail.to) + 8} />
      {/each}
      {#each letters as letter}
        {const { from, to, kind, sent, delivery } = $derived(letter)}
        {const [x2, y2] = $derived(end(letter))}
        <g class={[delivery, { news: isNews(letter) }]} data-kind={kind} data-delivery={delivery}>
          <title>
            {words.letter(
              exactTimeOf(sent),
              words.kinds[kind],
              nameOf(from),
              nameOf(to),
              words.deliveries[delivery],
            )}
          </title>
          <line
            x1={x(from)}
            y1={y(sent)}
            {x2}
            {y2}
            marker-end={delivery === 'arrived' ? `url(#${id}-head)` : undefined}
          />
          {#if delivery === 'lost'}
            <path d="M{x2 - 4} {y2 - 4}l8 8m0 -8l-8 8" />
          {:else if delivery === 'unheard'}
            <circle cx={x2} cy={y2} r="3.5" />
          {/if}
          {#if isNews(letter)}
            <text {...labels.get(letter)}>{words.kinds[kind]}</text>
          {/if}
        </g>
      {/each}
    </svg>
  </div>
</Section>

<style>
  p {
    font-size: var(--text-small);
  }

  input {
    min-height: 0;
    margin: 0 6px 0 0;
    vertical-align: -2px;
    accent-color: var(--ink);
  }

  div {
    overflow-x: auto;
    scrollbar-width: thin;
  }

  svg {
    display: block;
    font-size: var(--text-tiny);
  }

  marker {
    fill: var(--stroke);
  }

  .time {
    fill: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .party {
    fill: var(--ink);
    font-size: var(--text-small);
    font-weight: 650;
    text-anchor: middle;
  }

  .life {
    stroke: var(--line);
    stroke-width: 3;
  }

  g {
    color: var(--stroke);
    stroke: currentColor;
  }

  .news {
    color: var(--crew);
    stroke-width: 1.8;
  }

  .lost,
  .unheard {
    color: var(--trouble);
  }

  .on_its_way {
    stroke-dasharray: 3 3;
  }

  g path {
    stroke-width: 1.8;
  }

  circle {
    fill: var(--panel);
  }

  g text {
    fill: currentColor;
    stroke: var(--panel);
    stroke-dasharray: none;
    stroke-width: 4;
    font-weight: 650;
    paint-order: stroke;
  }
</style>
