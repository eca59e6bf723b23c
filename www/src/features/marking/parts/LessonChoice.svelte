<!-- @component The teacher's own copy of the lesson. One that has only been received is not on offer: a student may have sent it. -->
<script lang="ts">
  import { core } from '@/engine/module';
  import { attempt, refusal } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import Entry from '@/ui/Entry.svelte';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { words as course } from '@/wording/course';
  import { sourceOf } from '@/work/lessons/arrival';
  import { builtIn, isSound, type Source, viewOf } from '@/work/lessons/library';
  import { writtenLessons } from '@/work/lessons/written';
  import { markbook } from './marks.svelte';

  const words = course.marking;
  const ANOTHER = 'another';
  const written = writtenLessons();

  let wantsAnother = $state(false);
  let problems = $state.raw<Problem[]>([]);

  const { source } = $derived(markbook);
  const isListed = $derived([...builtIn, ...written].some(({ text }) => text === source?.text));
  const own: Source[] = $derived(source && !isListed && isSound(source) ? [source, ...written] : written);
  const all = $derived([...own, ...builtIn]);
  const value = $derived(wantsAnother ? ANOTHER : String(all.findIndex(({ text }) => text === source?.text)));

  function onchange({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) {
    wantsAnother = value === ANOTHER;
    problems = [];
    if (!wantsAnother) markbook.fill({ chosen: all[Number(value)] });
  }

  function open(text: string) {
    problems = attempt(() => {
      const coursework = core.openCourse(text);
      if (!coursework || coursework.kind === 'hand_in') throw refusal(course.notALesson);
      const chosen = sourceOf(coursework);
      viewOf(chosen);
      markbook.fill({ chosen });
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
{#if wantsAnother}
  <Entry label={words.lessonLink} value="" onenter={open} />
  <FileButton onopen={open}>{words.lessonFile}</FileButton>
  <Problems {problems} placed />
{/if}
