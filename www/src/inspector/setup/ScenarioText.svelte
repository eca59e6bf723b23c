<!-- @component The scenario as text. Its problems are listed as it is typed, and applying it restarts. -->
<script module lang="ts">
  /** What has been typed and not applied. It outlasts a visit to another tab. */
  let draft = $state<string>();
</script>

<script lang="ts">
  import Problems from '../../controls/Problems.svelte';
  import Section from '../../controls/Section.svelte';
  import { core } from '../../core/module';
  import { attempt } from '../../core/problems';
  import type { Problem } from '../../core/types';
  import { game } from '../../state/game.svelte';
  import { rewrite } from '../../state/opening';
  import { wording } from '../../wording';

  /** Milliseconds of rest in typing before the text is checked. */
  const REST = 400;

  const words = wording.setup;
  let problems = $state<Problem[]>([]);
  let area: HTMLTextAreaElement;

  $effect(() => {
    const text = draft;
    const timer = setTimeout(() => {
      problems = text === undefined ? [] : attempt(() => core.check(text));
    }, REST);
    return () => clearTimeout(timer);
  });

  function apply() {
    problems = attempt(() => rewrite(area.value));
    if (problems.length === 0) draft = undefined;
  }

  /** Columns count characters, and a text area counts UTF-16 units. */
  function moveCaret({ line, column }: NonNullable<Problem['at']>) {
    const lines = area.value.split('\n').slice(0, line);
    const start = [...(lines.pop() ?? '')].slice(0, column - 1).join('');
    const offset = [...lines, start].join('\n').length;
    area.setSelectionRange(offset, offset);
    area.focus();
  }
</script>

<Section title={words.text} aside={words.textAside}>
  <textarea
    aria-label={words.text}
    aria-invalid={problems.length > 0}
    autocapitalize="off"
    spellcheck="false"
    bind:this={area}
    bind:value={() => draft ?? game.text, (text) => (draft = text === game.text ? undefined : text)}
  ></textarea>
  {#if draft !== undefined}
    <footer>
      <Problems {problems} placed onplace={moveCaret} />
      <div>
        <button type="button" class="button primary" onclick={apply}>{words.apply}</button>
        <button type="button" class="button quiet" onclick={() => (draft = undefined)}>
          {words.discard}
        </button>
      </div>
    </footer>
  {/if}
</Section>

<style>
  textarea {
    height: max(11rem, 100dvh - 36rem);
    background: var(--well);
    font: var(--text-tiny) / 1.5 var(--font-code);
    white-space: pre;
    scrollbar-width: thin;
  }

  /* In view even while the end of the text is not. */
  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
    display: grid;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--space-1));
    padding: var(--space-2) var(--space-1) var(--space-3);
    background: var(--panel);
  }

  div {
    display: flex;
    gap: var(--space-2);
  }
</style>
