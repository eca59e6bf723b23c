import { listed, titled } from '.';

/** The words of the skeleton editor, which load with it. */
export const words = {
  back: 'Done',
  remove: 'Delete this skeleton',
  inUse: (goal: string) => `In use: ${goal}`,
  blocked: (obstacle: string) => `Not usable now: ${obstacle}`,
  idle: 'Not in use just now',
  name: 'Skeleton name',
  goal: 'For the goal',
  teamSize: 'Team size',
  teamSizeMeaning: 'A new plan needs this many agents. A repaired one may make do with fewer.',
  preference: 'Preference',
  preferenceMeaning: 'Skeletons with a higher preference are tried first.',
  conditions: 'Tried only when',
  tasks: 'Tasks',
  howTo: 'Drag a task’s dot onto a task that must wait for it. Edits reach the game at its next tick.',
  drag: (task: string) => `Drag onto a task that must wait for ${task}`,
  action: (verb: string, target: string) => `${verb} the ${target}`.replaceAll('-', ' '),
  addTask: 'Add a task',
  removeTask: 'Remove task',
  taskName: 'Task name',
  verb: 'Action',
  target: 'Target',
  newTask: 'task',
  removeCopy: (team: string) => `Delete ${titled(team)}’s copy, and use the shared skeleton again`,
  owner: {
    label: 'Belongs to',
    name: (team?: string) => (team === undefined ? 'all teams' : `${titled(team)} only`),
    share: (replaces: boolean) =>
      replaces ? 'It replaces the shared skeleton of this name.' : 'Every team gets it.',
    move: (owner?: string) => (owner === undefined ? 'The other teams lose it.' : `${titled(owner)} loses it.`),
    copyFor: (team: string) => `a copy for ${titled(team)}`,
    copy: (team: string) => `You go on to edit ${titled(team)}’s copy. This one stays as it is.`,
    dissenters: (teams: string[]) =>
      `${listed(teams.map(titled))} ${teams.length === 1 ? 'uses its own copy' : 'use their own copies'} instead.`,
    replacesShared: (team: string) => `For ${titled(team)}, it takes the place of the shared skeleton.`,
  },
};
