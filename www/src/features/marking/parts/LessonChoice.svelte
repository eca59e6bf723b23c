<!-- @component The teacher's own copy of the lesson. One that has only been received is not on offer: a student may have sent it. -->
<script lang="ts">
  import { core } from '@/engine/module';
  import { attempt, refusal } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import Entry from '@/ui/Entry.svelte';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { words as course } from '@/wording/course';
  import { words } from '@/wording/marking';
  import { sourceOf } from '@/work/lessons/arrival';
  import { builtIn, isSound, type Source, viewOf } from '@/work/lessons/library';
  import { type Copy, namesakeOf, writtenCopies } from './copies';
  import { inbox } from './inbox.svelte';

  const ANOTHER = 'another';

  let wantsAnother = $state(false);
  let problems = $state.raw<Problem[]>([]);

  const { copy } = $derived(inbox);
  const written = $derived(writtenCopies());
  const isChosen = ({ text, piece }: Copy) => text === copy?.text && piece === copy.piece;
  const isListed = $derived([...builtIn, ...written].some(isChosen));
  const own: Copy[] = $derived(copy && !isListed && isSound(copy) ? [copy, ...written] : written);
  const all = $derived([...own, ...builtIn]);
  const value = $derived(wantsAnother ? ANOTHER : String(all.findIndex(isChosen)));
  const namesake = $derived(copy && namesakeOf(copy));

  function onchange({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) {
    wantsAnother = value === ANOTHER;
    problems = [];
    if (!wantsAnother) inbox.fill({ chosen: all[Number(value)] });
  }

  function open(text: string) {
    problems = attempt(() => {
      const coursework = core.openCourse(text);
      if (!coursework || coursework.kind === 'hand_in') throw refusal(course.notALesson);
      const opened = sourceOf(coursework);
      const { version } = viewOf(opened);
      // If it was written here, later edits are to count.
      inbox.fill({ chosen: written.find((own) => viewOf(own).version === version) ?? opened });
      wantsAnother = false;
      document.getElementById('marked-lesson')?.focus();
    });
  }
</script>

{#snippet group(label: string, sources: Source[])}
  {#if sources.length > 0}
    <optgroup {label}>
      {#each sources as listed}
        <option value={String(all.indexOf(listed))}>{viewOf(listed).title}</option>
      {/each}
    </optgroup>
  {/if}
{/snippet}

<div class="field">
  <label class="hint" for="marked-lesson">{words.lesson}</label>
  <select id="marked-lesson" {value} {onchange}>
    <option value="-1">{words.choose}</option>
    {@render group(words.own, own)}
    {@render group(words.builtIn, builtIn)}
    <option value={ANOTHER}>{words.another}</option>
  </select>
</div>
{#if copy && !isSound(copy)}
  <p class="hint" role="alert">{words.faulty}</p>
{:else if namesake}
  <div>
    <p class="hint">{words.namesake}</p>
    <button type="button" class="button" onclick={() => inbox.fill({ chosen: namesake })}>
      {words.useNamesake}
    </button>
  </div>
{/if}
{#if wantsAnother}
  <Entry label={words.lessonLink} value="" onenter={open} />
  <FileButton onopen={open}>{words.lessonFile}</FileButton>
  <Problems {problems} placed />
{/if}
