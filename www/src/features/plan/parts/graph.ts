// A plan as one column of cards. Dependencies run down its left, and constraints down its right.

/** What a social plan's task and a skeleton's have in common. */
export interface Task {
  name: string;
  after: string[];
  after_any: string[];
  until: string[];
  same_agent: string[];
  other_agent: string[];
}

type Tie = Exclude<keyof Task, 'name'>;

/** A line between two rows. `task` names `other` in its list `tie`. */
export interface Link {
  tie: Tie;
  task: string;
  other: string;
  top: number;
  bottom: number;
  /** Whether `task` is the upper one. */
  rises: boolean;
  /** How far out from the cards it runs, from 0. */
  lane: number;
}

/** Each task after those that it waits for, with a chain kept together. */
export function inOrder<T extends Task>(tasks: T[]): T[] {
  const order: T[] = [];
  const waiting = new Set(tasks);
  while (waiting.size > 0) {
    const left = [...waiting];
    const isLeft = (name: string) => left.some((other) => other.name === name);
    const allowed = left.filter((task) => !task.after.some(isLeft));
    // Tasks may wait for each other through `after_any`, as long as each has another way to start.
    const clear = allowed.filter((task) => !task.after_any.some(isLeft));
    const ready = clear.length > 0 ? clear : allowed.filter((task) => !task.after_any.every(isLeft));
    const last = order.at(-1);
    const next =
      ready.find((task) => last && [...task.after, ...task.after_any].includes(last.name)) ?? ready[0];
    if (!next) return [...order, ...left];
    order.push(next);
    waiting.delete(next);
  }
  return order;
}

/** The links of these kinds. Short ones get the inner lanes, and no two in a lane overlap. */
export function links(tasks: Task[], ties: Tie[]): Link[] {
  const rows = new Map(tasks.map((task, row) => [task.name, row]));
  const found = new Map<string, Link>();
  for (const [row, task] of tasks.entries()) {
    for (const tie of ties) {
      for (const other of task[tie]) {
        const otherRow = rows.get(other) ?? row;
        const [top, bottom] = [Math.min(row, otherRow), Math.max(row, otherRow)];
        // Two tasks may each state the same constraint.
        if (top < bottom)
          found.set(`${tie} ${top} ${bottom}`, {
            tie,
            task: task.name,
            other,
            top,
            bottom,
            rises: row === top,
            lane: 0,
          });
      }
    }
  }

  const placed: Link[] = [];
  for (const link of [...found.values()].sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    const rivals = placed.filter((other) => other.top < link.bottom && link.top < other.bottom);
    while (rivals.some((other) => other.lane === link.lane)) link.lane += 1;
    placed.push(link);
  }
  return placed;
}

export const DEPENDENCIES: Tie[] = ['after', 'after_any'];

export function isStraight(link: Link): boolean {
  return DEPENDENCIES.includes(link.tie) && link.bottom === link.top + 1 && !link.rises;
}
