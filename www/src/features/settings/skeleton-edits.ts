// Edits of a skeleton, as the changes that make them. Whether one is legal is for the core to say.

import { change } from '@/engine/changes';
import type { Catalog, Change, Skeleton, SkeletonTask } from '@/engine/types';

type Tasks = Skeleton['tasks'];
type Verb = Catalog['verbs'][number];

/** How a target names the agent of another task. */
const wardTarget = (task: string) => `agent of ${task}`;

/** All that a task with this verb can be done to, given the other tasks. */
export function targetsFor(verb: Verb | undefined, others: string[]): string[] {
  return [...(verb?.targets ?? []), ...(verb?.takes_ward ? others.map(wardTarget) : [])];
}

/** `stem`, or else `stem-2`, `stem-3` and so on. */
export function freeName(stem: string, taken: object): string {
  let name = stem;
  for (let number = 2; Object.hasOwn(taken, name); number += 1) name = `${stem}-${number}`;
  return name;
}

/** It is tried last, so that an unfinished skeleton does not take over the game. */
export function addSkeleton(key: string, catalog: Catalog): Change {
  const { name, task } = firstTask(catalog, {});
  const skeleton = {
    for: catalog.team_goals[0]?.name,
    team_size: 1,
    preference: -1,
    tasks: { [name]: task },
  };
  return change(['plans', key], skeleton);
}

export function renameSkeleton(key: string, skeleton: Skeleton, name: string): Change[] {
  const tasks = Object.fromEntries(Object.entries(skeleton.tasks).map(([name, task]) => [name, brief(task)]));
  return [change(['plans', key], null), change(['plans', name], { ...brief(skeleton), tasks })];
}

/** A task to start from, with a name that is not taken. */
export function firstTask(catalog: Catalog, tasks: Tasks) {
  const verb = catalog.verbs.find((verb) => verb.targets.length > 0);
  return { name: freeName('task', tasks), task: { do: verb?.name, target: verb?.targets[0] } };
}

export function setFields(path: string[], fields: object): Change[] {
  return Object.entries(fields).map(([field, value]) =>
    change([...path, field], isUnset(value) ? null : value),
  );
}

export function renameTask(key: string, tasks: Tasks, from: string, to: string): Change[] {
  const path = ['plans', key, 'tasks'];
  return [
    change([...path, from], null),
    change([...path, to], brief(tasks[from] ?? {})),
    ...redirect(path, tasks, from, to, () => wardTarget(to)),
  ];
}

export function removeTask(key: string, tasks: Tasks, name: string, catalog: Catalog): Change[] {
  const path = ['plans', key, 'tasks'];
  const otherTarget = (escort: string, task: SkeletonTask) => {
    const verb = catalog.verbs.find((verb) => verb.name === task.do);
    const others = Object.keys(tasks).filter((other) => other !== name && other !== escort);
    return targetsFor(verb, others)[0] ?? task.target;
  };
  return [change([...path, name], null), ...redirect(path, tasks, name, null, otherTarget)];
}

/** Points every mention of one task at another, or drops it. */
function redirect(
  path: string[],
  tasks: Tasks,
  from: string,
  to: string | null,
  newTarget: (name: string, task: SkeletonTask) => string,
): Change[] {
  const others = Object.entries(tasks).filter(([name]) => name !== from);
  return others.flatMap(([name, task]) => {
    const fields: Partial<SkeletonTask> = {};
    for (const list of ['after', 'until', 'other_agent'] as const) {
      if (task[list].includes(from))
        fields[list] = task[list].flatMap((old) => (old === from ? (to ?? []) : old));
    }
    if (task.same_agent === from) fields.same_agent = to;
    if (task.target === wardTarget(from)) fields.target = newTarget(name, task);
    return setFields([...path, name], fields);
  });
}

/** Without the fields that say nothing, as a person would write it. */
function brief(table: object): object {
  return Object.fromEntries(Object.entries(table).filter(([, value]) => !isUnset(value)));
}

function isUnset(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}
