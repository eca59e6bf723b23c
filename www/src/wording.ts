import type { Coordination, GameKind, Phase, Search, Sentence, TNorm } from './core/types';

/** A key as a heading: "Key and door" for `key-and-door`. */
export function titled(key: string): string {
  return capitalised(key.replaceAll('-', ' '));
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const ofTeam = (team?: string) => (team === undefined ? '' : ` of ${titled(team)}`);

/** Every word that the interface shows. A sentence with a variable part is a function. */
export const wording = {
  name: 'Regroup',
  windowTitle: (title: string) => (title ? `${title} · Regroup` : 'Regroup'),
  close: 'Close',
  games: { hunt: 'Treasure Hunt', flags: 'Capture the Flag' } satisfies Record<GameKind, string>,
  failure: {
    load: (cause: string) => `Regroup could not start. ${cause}`,
    panic: (message: string) => `Regroup stopped on a fault of its own. ${message}`,
    link: 'This link opens the game just before it, with your edits. Please put it in a bug report.',
    reload: 'Reload',
  },
  problem: { at: (line: number, column: number) => `Line ${line}, column ${column}` },
  api: {
    notText: (name: string) => `${name} must be a string.`,
    notWhole: (name: string, most: number) => `${name} must be a whole number from 0 to ${most}.`,
  },

  bar: { toLight: 'Switch to the light theme', toDark: 'Switch to the dark theme' },
  picker: { label: 'Scenario', edited: 'edited', more: (count: number) => `${count} more` },
  share: {
    button: 'Share',
    title: 'Share this moment',
    about: (time: string) => `The link opens this game at ${time}, with your edits and your play.`,
    note: 'Note (optional)',
    notePlaceholder: 'What should they look for?',
    link: 'Link',
    copy: 'Copy link',
    copied: 'Copied',
    notCopied: 'The browser would not copy it. Select the link and copy it yourself.',
    local:
      'This address works only on this computer. Someone else can paste the link under Setup in their own Regroup.',
    long: (length: number) =>
      `At ${length.toLocaleString('en')} characters, mail and chat may cut this link. Send the file, which opens under Setup.`,
    download: 'Download',
    fileName: 'regroup-link.txt',
  },
  notice: {
    damagedLink: 'This link could not be opened',
    received: (time: string) => `A shared moment, at ${time}`,
    resumed: (time: string) => `Back at your last change, at ${time}`,
    same: (title: string) => `It is the preset “${title}”, unchanged.`,
    differs: (title: string) => `It differs from the preset “${title}”:`,
    difference: (key: string, value: string | null) =>
      value === null ? `${key} removed` : `${key} = ${value}`,
    ownScenario: 'It has a scenario of its own.',
    earlierRules: 'This link was made under earlier rules, so the game may play differently now.',
    diverged: 'The game has played out differently here than it did for the sender.',
    watch: 'Watch from five seconds before',
  },

  narration: 'Narration',
  invitation: (name: string): Sentence => [
    { kind: 'plain', text: 'Break their plan: stun ' },
    { kind: 'name', text: name },
    { kind: 'plain', text: ', by a click or by sneaking up.' },
  ],
  ending: { label: 'Game over', detail: (time: string, seed: number) => `After ${time}, on seed ${seed}` },
  transport: {
    label: 'Time',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    step: 'Step forward',
    speed: 'Speed',
    times: (speed: number) => `${speed}×`,
    timeline: 'Timeline',
    seeking: (time: string) => `Going to ${time}`,
    stopSeek: 'Stop here',
    replay: 'Replay',
    replayHint: 'Start again on the same seed, with your edits',
    newSeed: 'New seed',
    newSeedHint: 'Start again on another seed, with your edits',
    seed: (seed: number) => `Seed ${seed}`,
  },

  inspector: 'Inspector',
  tabs: { plan: 'Plan', relations: 'Relations', agent: 'Agent', log: 'Log', setup: 'Setup' },
  undo: {
    button: 'Undo',
    edit: 'Take back the last edit (Ctrl+Z)',
    run: 'Go back to the game that you left (Ctrl+Z)',
    refused: 'That edit cannot be taken back in this game',
  },
  plan: {
    goal: (team?: string) => `Team goal${ofTeam(team)}`,
    lastGoal: (team?: string) => `Last team goal${ofTeam(team)}`,
    phases: 'The five phases of ARA',
    version: (version: number) => `Social plan, version ${version}`,
    edit: 'Edit',
    handedOver: 'Changed hands',
    none: (team: string) => `${titled(team)} has no plan yet`,
    noneHint: 'Its coordinator picks a team goal, and tries the skeletons for it.',
    sideTasks: 'Side tasks',
    sideTasksAside: 'Each borrows one agent',
    postponed: 'Postponed goals',
    postponedAside: 'Given up for a while',
    solo: 'Every team plays solo',
    soloMeaning:
      'Nobody coordinates, so there is no social plan. Each agent takes the goal that looks best to it, from those that its roles give. Change the roles, and the game changes.',
    toRelations: 'Open Relations',
  },
  phases: {
    plan: { name: 'Plan', meaning: 'Choose a skeleton for the team goal.' },
    team: { name: 'Team', meaning: 'Find agents who are able to do its tasks.' },
    allocate: { name: 'Allocate', meaning: 'Give each task to an agent, by ability and opportunity.' },
    commit: { name: 'Commit', meaning: 'Ask each member. Nobody starts until all have said yes.' },
    monitor: {
      name: 'Monitor',
      meaning: 'Follow the reports, and reconfigure the plan if it is in trouble.',
    },
  } satisfies Record<Phase, object>,
  ties: {
    after: { field: 'Waits for', meaning: (task: string, other: string) => `${task} waits for ${other}` },
    until: {
      field: 'Held until',
      short: 'held until',
      meaning: (task: string, other: string) => `${task} is held until ${other} is done`,
    },
    same_agent: {
      field: 'Same agent as',
      short: 'same agent',
      meaning: (task: string, other: string) => `${task} goes to the same agent as ${other}`,
    },
    other_agent: {
      field: 'Other agent than',
      short: 'other agent',
      meaning: (task: string, other: string) => `${task} goes to another agent than ${other}`,
    },
  },
  library: {
    all: 'Skeletons',
    others: 'Other skeletons',
    aside: 'Outline plans',
    size: (tasks: number, agents: number) => `${counted(tasks, 'task')}, ${counted(agents, 'agent')}`,
    usable: 'Could be used',
    forGoal: (goal: string) => `For the goal “${goal}”`,
    add: 'Add a skeleton',
    addBriefly: 'Add',
    newName: 'my-plan',
  },
  skeleton: {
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
    addCondition: 'Add a condition',
    removeCondition: (condition: string) => `Remove the condition ${condition}`,
    tasks: 'Tasks',
    howTo: 'Drag a task’s dot onto a task that must wait for it. Edits reach the game at its next tick.',
    drag: (task: string) => `Drag onto a task that must wait for ${task}`,
    removeLink: (meaning: string) => `Remove: ${meaning}`,
    action: (verb: string, target: string) => `${verb} the ${target}`.replaceAll('-', ' '),
    addTask: 'Add a task',
    removeTask: 'Remove task',
    taskName: 'Task name',
    verb: 'Action',
    target: 'Target',
    noName: 'A name cannot be empty.',
    nameTaken: (name: string) => `The name “${name}” is taken.`,
  },
  relations: {
    title: 'Roles between teams',
    howTo: 'Click a cell to change it',
    toward: 'toward',
    none: 'No role',
    pair: (who: string, toward: string) => `${titled(who)} toward ${titled(toward)}`,
    cell: (who: string, toward: string, roles: string[]) =>
      `${titled(who)} toward ${titled(toward)}: ${listed(roles) || 'no role'}`,
    gives: (goals: string[]) => (goals.length > 0 ? `Gives the goals: ${goals.join(', ')}` : 'Gives no goal'),
    also: (role: string) => `Hold ${role}`,
    several: 'Tick boxes to hold several roles.',
    arrows: { opposing: 'Opposes', teammate: 'Teammate of', other: 'Another role' },
    directed: 'A role points one way, and gives its holder goals.',
    latest: 'Latest role changes',
    noChanges: 'None yet.',
  },
  allegiance: {
    title: 'Providers’ allegiance',
    with: (teams: string[]) => (teams.length > 0 ? `With ${teams.map(titled).join(', ')}` : 'Neutral'),
    against: (teams: string[]) => (teams.length > 0 ? `opposes ${teams.map(titled).join(', ')}` : ''),
    score: (team: string, score: number) => `Allegiance to ${titled(team)}: ${score}`,
    showAll: (count: number) => `Show all ${count}`,
  },
  agent: {
    pick: 'Agent',
    none: 'Pick someone, here or on the stage, to see what they are doing and why.',
    who: (kind: string, team: string) => `${titled(kind)} · ${titled(team)}`,
    waiting: 'The game is paused. This happens at its next tick.',
    roles: 'Roles',
    rolesAside: 'They give it its goals',
    noRoles: 'It holds no role.',
    toward: (parties: string[]) =>
      `toward ${listed(parties.length > 6 ? [...parties.slice(0, 5), `${parties.length - 5} more`] : parties)}`,
    steps: 'Steps',
    stepsAside: 'Its GOAP plan: the cheapest way to its goal',
    passedOver: 'Goals passed over',
    passedOverAside: 'It would rather do these',
  },
  log: {
    title: 'What has happened',
    order: 'Newest first',
    only: (agent: string) => `Only ${agent}`,
    empty: 'Nothing yet.',
    earlier: 'Show earlier lines',
    goTo: (time: string) => `Go to ${time}`,
  },
  setup: {
    title: 'Title',
    seed: 'Seed (restarts)',
    teams: 'Coordination',
    teamsAside: 'How each team works together',
    text: 'Scenario text',
    textAside: 'All of it can be changed here',
    apply: 'Apply and restart',
    discard: 'Discard',
    open: 'Open a link or a file',
    paste: 'Paste a link',
    openLink: 'Open',
    openFile: 'File…',
  },
  settings: {
    coordination: {
      label: 'Coordination',
      meaning: 'With ARA, a coordinator makes social plans and repairs them. Solo agents each decide alone.',
      options: {
        solo: 'Solo: each alone',
        fixed: 'Fixed: no repairs',
        ara: 'ARA: a coordinator',
        'contract-net': 'Contract net: bids',
      } satisfies Record<Coordination, string>,
    },
    search: {
      label: 'Search for a team',
      meaning:
        'The published search takes the first team that works. The best finds the highest total score.',
      options: { published: 'Published', best: 'Best' } satisfies Record<Search, string>,
    },
    t_norm: {
      label: 'T-norm of scores',
      meaning: 'How ability and opportunity combine into an agent’s score for a task.',
      options: { minimum: 'Minimum', product: 'Product', lukasiewicz: 'Łukasiewicz' } satisfies Record<
        TNorm,
        string
      >,
    },
  },

  stage: {
    label: 'Stage',
    noWebGl:
      'This browser has no WebGL, so the stage cannot be drawn. The game and the inspector still work.',
    contextLost:
      'The browser has dropped the stage’s graphics. The game goes on: reload the page to see it again.',
    you: 'You',
    stunned: 'stunned',
    seen: 'seen',
    neutral: 'neutral',
    timeLeft: 'left',
    outOf: (has: number, needs: number) => `${has} of ${needs}`,
    stolen: 'stolen',
    flagsToWin: (needs: number) => `First to ${needs} ${needs === 1 ? 'flag' : 'flags'} wins`,
    teamScore: (team: string, has: number, needs: number) => `${team}: ${has} of ${needs}`,
    mark: (name: string) => `Stun ${name}`,
    hint: {
      watching: 'Click a character to take it over',
      watchingByTouch: 'Tap a character to take it over',
      start: (who: string) => `You are ${who}. Click the floor to walk there.`,
      theGuard: 'the guard',
      move: 'Arrow keys move.',
      guard: 'Sneak up behind someone and press',
      act: 'To act, press',
      aim: 'Shift-click aims.',
      actKey: 'Space',
      actByTouch: 'Act',
    },
    legend: {
      cone: 'Cone shoots',
      cube: 'Cube shields',
      sphere: 'Sphere charges',
      tetrahedron: 'Provider heals',
      resource: 'Resource',
    },
    menu: {
      stun: { hunt: 'Stun', flags: 'Knock out' },
      approach: { hunt: 'Sneak up', flags: 'Attack' },
      revive: 'Revive',
      takeOver: 'Take over',
      letGo: 'Let go',
    },
  },
};
