import type { Command, GameKind, Message, Outcome, Phase, Sentence } from '@/engine/types';
import { words as controls } from '@/ui/words';

/** A key as a heading: "Key and door" for `key-and-door`. */
export function titled(key: string): string {
  return key === 'vip' ? 'VIP' : capitalised(key.replaceAll('-', ' '));
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** A title as the name of a file. */
export function fileName(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-').slice(0, 80) ?? 'regroup'}.${ending}`;
}

export const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const the = (key: string) => `the ${key.replaceAll('-', ' ')}`;
const MESSAGES: Record<Message, string> = {
  report: 'report from',
  orders: 'order to',
  request: 'request to',
  answer: 'answer from',
};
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
    worker: (cause: string) => `A worker has stopped, and the work with it. ${cause}`,
    notLoaded: controls.notLoaded,
  },
  api: {
    notText: (name: string) => `${name} must be a string.`,
    notWhole: (name: string, most: number) => `${name} must be a whole number from 0 to ${most}.`,
  },

  pages: {
    lab: 'Lab',
    lessons: 'Lessons',
    writing: 'Write a lesson',
    marking: 'Mark hand-ins',
    work: 'My work',
  },
  remarks: {
    discarded: 'a draft that you discarded',
    rewound: 'as it was before a rewind',
    'what-if': 'a what-if that you left',
    'other-tab': 'changed in another tab',
    'hand-in': 'a hand-in that you changed',
    earlier: 'earlier answers',
    imported: 'from a file',
    copy: 'a copy',
  },
  notKept: {
    full: 'The browser’s storage is full',
    blocked: 'This browser stores nothing here',
    advice: 'Your latest work is lost when this tab closes.',
    download: 'Download my work',
    fileName: 'regroup-my-work.json',
    makeRoom: 'Make room',
  },
  breaking: {
    title: (team?: string) => (team === undefined ? 'Break my plan' : `Break ${titled(team)}’s plan`),
    meaning: 'Search for the fewest stuns and lost messages that make the team lose.',
  },
  theme: {
    label: 'Theme',
    light: 'Light',
    dark: 'Dark',
    projector: 'Projector',
    text: 'Stage as text',
    aboutText: 'Who is where and doing what, in words.',
    aboutProjector: 'Large and clear. A presenter’s remote steps from one change in a team to the next.',
  },
  picker: {
    label: 'Scenario',
    edited: 'edited',
    work: (count: number) =>
      count === 0
        ? 'Whatever you edit or draw is kept here.'
        : `${counted(count, 'piece')} kept in this browser.`,
    shelves: {
      levels: (count: number) => `Levels (${count})`,
      paper: (count: number) => `${counted(count, 'scenario')} from the paper`,
      more: (count: number) => `${count} more`,
    },
  },
  builder: {
    title: 'Build your own map',
    about: 'Rooms, doors, keys and plates, from this map or a blank one.',
    edit: 'Edit map',
  },
  share: {
    button: 'Share',
    title: 'Share this moment',
    about: (time: string, isCut: boolean) =>
      `The link opens this game at ${time}, with your edits and your play${isCut ? ' up to then' : ''}.`,
    later: (time: string) => `Include what you did later, up to ${time}`,
    note: 'Note (optional)',
    notePlaceholder: 'What should they look for?',
    form: 'Share as',
    forms: { link: 'Link', qr: 'QR code', embed: 'Embed' },
    embedCode: 'Embed code',
    copyCode: 'Copy code',
    singleFile: 'No network in the room? The whole playground is one file:',
    local:
      'This address works only on this computer. Someone else can paste the link under Setup in their own Regroup.',
    long: (length: number) =>
      `At ${length.toLocaleString('en')} characters, mail and chat may cut this link. Send the file, which opens under Setup.`,
    download: 'Download',
    fileName: 'regroup-link.txt',
  },
  notice: {
    from: { lab: 'A game from the Lab', marking: 'A student’s game' },
    backTo: { lab: 'Back to the results', marking: 'Back to the marks' },
    damagedLink: 'This link could not be opened',
    received: (time: string) => `A shared moment, at ${time}`,
    resumed: (time: string) => `Back at your last change, at ${time}`,
    same: (title: string) => `It is the preset “${title}”, unchanged.`,
    sameSoFar: (title: string) => `Up to here it is the preset “${title}”, unchanged.`,
    differs: (title: string) => `It differs from the preset “${title}”:`,
    difference: (key: string, value: string | null) =>
      value === null ? `${key} removed` : `${key} = ${value}`,
    kept: 'It is kept in My work.',
    played: 'The game is as you left it.',
    ownMap: 'It has a map of its own.',
    ownScenario: 'It has a scenario of its own.',
    earlierRules: 'This link was made under earlier rules, so the game may play differently now.',
    diverged: 'The game has played out differently here than it did for the sender.',
    watch: 'Watch from five seconds before',
  },

  narration: 'Narration',
  announcer: { label: 'Announcements', more: (count: number) => `${count} more in the log.` },
  invitation: (name: string): Sentence => [
    { kind: 'plain', text: 'Break their plan: stun ' },
    { kind: 'name', text: name },
    { kind: 'plain', text: ', by a click or by sneaking up.' },
  ],
  pending: (command: Command): Sentence => {
    const plain = (text: string) => ({ kind: 'plain' as const, text });
    const then = 'when you press Play.';
    if ('stun' in command) return [{ kind: 'victim', text: command.stun }, plain(` goes down ${then}`)];
    if ('revive' in command) return [{ kind: 'name', text: command.revive }, plain(` gets up ${then}`)];
    return [plain(`The game is paused. This happens ${then}`)];
  },
  openInvitation: [
    { kind: 'plain', text: 'Break their plan: stun any of them, and see how the rest cope.' },
  ] satisfies Sentence,
  ending: {
    label: 'Game over',
    youWin: [{ kind: 'plain', text: 'You win!' }] satisfies Sentence,
    detail: (time: string, seed: number) => `After ${time}, on seed ${seed}`,
    recap: ({ plans, broken, repaired, stuns, revivals }: Outcome) =>
      [
        plans === 0
          ? 'Nobody made a plan together.'
          : `${counted(plans, 'plan')} made, ${broken || 'none'} broken, ${repaired ? counted(repaired, 'repair') : 'no repairs'}.`,
        stuns === 0
          ? ''
          : `${counted(stuns, 'stun')}, and ${revivals ? counted(revivals, 'revival') : 'no revivals'}.`,
      ].join(' '),
  },
  level: {
    label: 'Level',
    title: (number: number, title: string) => `Level ${number}${title && `: ${title}`}`,
    start: 'Start',
    howTo: [
      { kind: 'plain', text: 'Stay out of their sight. Click or tap a thief to stun them from behind.' },
    ] satisfies Sentence,
    next: 'Next level',
    withoutTeamwork: 'Without teamwork',
    withoutTeamworkHint: 'The same level and seed, against thieves who each play alone',
    withTeamwork: 'With teamwork',
    original: 'Without my edits',
    challenge: 'Challenge a friend',
    boast: (time: string) => `I won this level in ${time}. Can you, on the same seed?`,
    dare: 'Can you win this level, on the same seed as mine?',
    copied: 'Copied. It opens this level and seed at the start.',
  },
  transport: {
    label: 'Time',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    step: 'Step forward',
    previousChange: 'Previous reconfiguration or role change',
    nextChange: 'Next reconfiguration or role change',
    noChange: 'No team reconfigures and no role changes from here on, unless you step in.',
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
    later: {
      label: 'Later edits',
      edits: (count: number, time: string) =>
        count === 1
          ? `Your edit at ${time} is still to come.`
          : `${count} of your edits are still to come, up to ${time}.`,
      goTo: 'Go there',
    },
  },

  whatIf: {
    label: 'What if',
    toggle: 'Show or hide the two stories',
    playOn: 'Play on to see what your change does.',
    ownMoves: 'You played differently.',
    more: (count: number) => `and ${count} more`,
    partAt: (time: string) => `They part at ${time}`,
    sameSoFar: 'The same story so far',
    same: 'The same story to the end',
    keep: 'Keep this run, and stop comparing',
    original: 'Original',
    quiet: 'Nothing new has happened here yet.',
    thisRun: 'With your change',
    back: 'Go back to it',
    repeat: 'Redo my later moves',
    repeatHint: (count: number) =>
      `You went on to give ${counted(count, 'command')} in the original. With the same here, only your change differs.`,
    cannotRepeat: 'Your later moves do not fit this what-if',
    finish: 'Skip to the end',
  },
  faults: {
    inForce: 'Faults in force',
    lift: (fault: string) => `Lift: ${fault}`,
    silence: (agent: string) => ({
      inject: 'Silence',
      inForce: `${agent} silenced`,
      lift: 'End the silence',
    }),
    refuse: (agent: string, committed: boolean) => ({
      inject: committed ? 'Refuse its commitment' : 'Refuse the next commitment',
      inForce: `${agent} will refuse`,
      lift: 'Do not refuse',
    }),
    loseMessage: (agent: string, message: Message) => ({
      inject: `Lose the next ${MESSAGES[message]} ${agent}`,
      inForce: `Losing one ${MESSAGES[message]} ${agent}`,
      lift: `Spare the next ${MESSAGES[message]} ${agent}`,
    }),
    takeKey: (key: string) => ({
      inject: `Take ${the(key)} away`,
      inForce: `${titled(key)} taken away`,
      lift: `Put ${the(key)} back`,
    }),
    jamDoor: (door: string) => ({
      inject: 'Jam it shut',
      inForce: `${titled(door)} jammed`,
      lift: 'Free it',
    }),
  },
  desk: {
    take: (team?: string) => `Be the coordinator${ofTeam(team)}`,
    takeMeaning: 'See only reports, and repair plans yourself.',
    title: 'You are the coordinator',
    leave: 'Leave',
    waiting:
      'The stage shows only what your team has reported. The game stops when a plan fails, for you to repair it. To hurry that, click a member and stun it.',
    reports: 'Reports',
    yourCall: 'Your call',
    pickSkeleton: '1. Pick a skeleton',
    goOn: (tasks: number) => `Go on, ${counted(tasks, 'task')} left`,
    afresh: (tasks: number) => `Start afresh, ${counted(tasks, 'task')}`,
    postpone: 'Give the goal up for now',
    ruledOut: (skeleton: string, obstacle: string) => `“${titled(skeleton)}” is ruled out. ${obstacle}.`,
    pickNames: '2. Put a name on each task',
    agentFor: (task: string) => `Agent for ${task}`,
    nobodyYet: 'Choose…',
    candidate: (agent: string, able: boolean, metres: number | null) =>
      able
        ? `${agent}${metres === null ? '' : `, ${Math.round(metres)} m away`}`
        : `${agent}, lacks the skill`,
    order: 'Give the orders',
    leaveToAra: 'Leave it to ARA',
    playingBoth: 'Playing your choice and ARA’s…',
    yours: 'You',
    aras: 'ARA',
    debriefMeaning:
      'The stage now reveals the truth. As you watch, violet rings show where people would be after ARA’s choice. Both choices were played on from this moment on the same seed, with later failures left to ARA. A number is ARA’s score for that agent at that task.',
    carryOn: 'Carry on',
    watch: 'Watch it',
    chooseAgain: 'Choose again',
  },

  inspector: 'Inspector',
  tabs: {
    lesson: 'Lesson',
    desk: 'Your desk',
    plan: 'Plan',
    relations: 'Relations',
    agent: 'Agent',
    log: 'Log',
    setup: 'Setup',
  },
  undo: {
    button: 'Undo',
    edit: 'Take back the last edit (Ctrl+Z)',
    run: 'Go back to the game that you left (Ctrl+Z)',
    draft: 'Bring back the draft that you discarded (Ctrl+Z)',
    refused: 'That edit cannot be taken back in this game',
  },
  plan: {
    goal: 'Team goal',
    lastGoal: 'Last team goal',
    number: (team: string, number: number) => `Plan ${number}${ofTeam(team)}`,
    tasksDone: (done: number, all: number) => `${done} of ${all} done`,
    inTrouble: 'In trouble',
    asking: 'Asking',
    ended: 'Ended',
    managedBy: 'Managed by',
    managerMeaning: 'It called for bids, awarded the tasks and takes the reports.',
    phases: 'The five phases of ARA',
    version: (version: number) => `Social plan, version ${version}`,
    edit: 'Edit',
    handedOver: 'Changed hands',
    removeLink: (meaning: string) => `Remove: ${meaning}`,
    none: 'No plan yet.',
    sideTasks: 'Side tasks',
    sideTasksAside: 'Each borrows one agent',
    postponed: (team?: string) => `Postponed goals${ofTeam(team)}`,
    postponedAside: 'Given up for a while',
    solo: (team?: string) => (team === undefined ? 'Every team plays solo' : `${titled(team)} plays solo`),
    soloMeaning:
      'Nobody coordinates, so there is no social plan. Each agent takes the goal that looks best to it, from those that its roles give. Switch to another way to coordinate, or change the roles.',
    toRelations: 'Open Relations',
  },
  coordination: {
    label: 'Coordination',
    of: (team: string) => `How ${titled(team)} coordinates`,
    messages: (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'message' : 'messages'}`,
    counted: 'so far. Each counts once for each hearer, even if it is lost.',
  },
  duty: {
    label: 'Your part in the team',
    accept: 'Accept',
    refuse: 'Refuse',
    giveUp: 'Give up',
    keys: { yes: 'Y', no: 'N' },
    toAnswer: (seconds: number) => `${seconds} s to answer`,
    toMove: (seconds: number) => `Move, or be replaced in ${seconds} s`,
    here: 'Here',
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
    of: (team: string) => `Of ${titled(team)}`,
    own: (team: string) => `${titled(team)}’s own`,
    size: (tasks: number, agents: number) => `${counted(tasks, 'task')}, ${counted(agents, 'agent')}`,
    usable: 'Could be used',
    forGoal: (goal: string) => `For the goal “${goal}”`,
    add: 'Add a skeleton',
    newName: 'my-plan',
    export: 'Export plans and roles',
    exportHint: 'A TOML file, which the library regroup-ai loads into a game of your own',
    exportName: 'playbook.toml',
  },
  relations: {
    title: 'Roles between teams',
    howTo: 'Click a cell to change it',
    toward: 'toward',
    none: 'No role',
    pair: (who: string, toward: string) => `${titled(who)} toward ${titled(toward)}`,
    cell: (who: string, toward: string, roles: string[], rule?: string) =>
      `${titled(who)} toward ${titled(toward)}: ${listed(roles) || 'no role'}${rule ? `, by the rule ${rule}` : ''}`,
    gives: (goals: string[]) => (goals.length > 0 ? `Gives the goals: ${goals.join(', ')}` : 'Gives no goal'),
    also: (role: string) => `Hold ${role}`,
    several: 'Tick boxes to hold several roles.',
    overruled: (rule: string, roles: string[]) =>
      `The rule “${rule}” makes this ${listed(roles) || 'no role'} for now. Below is what lies under it.`,
    editRules: 'Edit the rules',
    asTeam: 'The same as the team',
    singles: 'Single agents',
    noSingles: 'All follow their teams',
    add: 'Add',
    addSingle: 'Add: a role for a single agent',
    ends: { who: 'Who', toward: 'Toward' },
    agents: 'Agents',
    teams: 'Teams',
    byRule: (rule: string, ticksLeft: number | null) =>
      `By the rule “${rule}”${ticksLeft === null ? '' : `, for ${Math.ceil(ticksLeft / 30)} s more`}`,
    cutOff: (rule: string) => `“${rule}” changed roles too often, so it is off until you edit a rule.`,
    newRole: 'Name a new role',
    removeRole: 'Delete this role',
    goal: 'Goal',
    rankedBy: 'Ranked by',
    unranked: 'No type cares for these yet. Add them to the goals of',
    thick: 'A thick arrow is a rule’s doing.',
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
    goals: 'Goals',
    goalsAside: 'What its type cares for, the most important first',
    givenBy: (roles: string[]) => (roles.length === 0 ? 'no role gives it' : `from ${listed(roles)}`),
    knows: (agent: string) => `What does ${agent} know?`,
    decisions: 'Decisions about it',
    sides: 'Changes of role',
    noRoles: 'It holds no role.',
    toward: (parties: string[]) =>
      `toward ${listed(parties.length > 6 ? [...parties.slice(0, 5), `${parties.length - 5} more`] : parties)}`,
    steps: 'Steps',
    stepsAside: 'Its GOAP plan: the cheapest way to its goal',
    passedOver: 'Goals passed over',
    passedOverAside: 'It would rather do these',
  },

  why: {
    button: 'Why?',
    about: (subject: string) => `Why? ${subject}`,
    goal: 'Why this goal?',
    task: (agent: string, task: string) => `Why does ${agent} have ${task}?`,
    menu: 'Why that?',
    panel: 'Why',
    back: 'Back from the answer',
    stage: {
      as: (agent?: string) => `As ${agent ?? 'the coordinator'} believes it`,
      really: (about: string, truth: string) => `In truth, ${about}: ${truth}`,
    },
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
    teams: 'Teams',
    types: 'Agent types',
    open: 'Open a link or a file',
    paste: 'Paste a link',
    openLink: 'Open',
    openFile: 'File…',
    licences: 'Licences',
  },
  editors: {
    addition: { pending: 'Not in the game yet', confirm: 'Add to the game', cancel: 'Cancel' },
    wouldEnd: (value?: unknown) =>
      `${value === undefined ? 'That' : `A value of ${value}`} would end this game at once.`,
    pages: {
      team: {
        title: (team: string) => `${titled(team)}’s settings`,
        about: 'Scores, repairs, deadlines and messages',
      },
      own: {
        title: (team: string) => `${titled(team)}’s own tactics`,
        about: 'Goals, skeletons and rules for this team only',
      },
      type: {
        title: (type: string) => `The type “${titled(type)}”`,
        about: 'Actions, costs, goals and skills',
      },
      rules: {
        title: () => 'Coordinators’ rules',
        about: 'Options, filters and the selector',
      },
      transitions: { title: () => 'Rules that change roles', about: 'When this happens, these change sides' },
      roles: { title: () => 'Roles and their goals', about: 'What each role makes its holder want' },
      numbers: { title: () => 'The game’s numbers', about: 'Times, distances and what it takes to win' },
      text: { title: () => 'Scenario text', about: 'Everything, as one TOML file' },
    },
    back: 'Done',
    gone: 'This scenario has none of that name.',
    solo: 'A solo team has no coordinator. Pick another way to see its settings.',
    skills: (agent: string) => `${agent}’s skills`,
    range: (least: number, most: number, unit: string | null) =>
      `From ${least} to ${most}${unit ? ` ${unit}` : ''}.`,
    usual: (value: string) => `By default ${value}.`,
    restarts: 'Changing it restarts the game.',
    restartMark: '(restarts)',
    earlier: (word: string) => `Move ${word} up`,
    later: (word: string) => `Move ${word} down`,
    remove: (word: string) => `Remove “${word}”`,
    add: 'Add',
    addTo: (what: string) => `Add: ${what}`,
    and: 'and',
    or: 'or',
    not: 'not',
    seconds: 'Time since the start',
  },
  /** Each sentence is a list of clauses, with the scenario's keys as blanks. */
  rules: {
    option: ['For each {each}', ' when {when}', ', the {from} proposes to {goal}.'],
    sideTask: [' It borrows {borrow}.', ' They must get there within {within}.'],
    filter: [
      'The {filter} lets through {goals}',
      ' when {when}',
      ' if it beats the current goal by at least {gain} (its sensitivity)',
      '.',
    ],
    script: ['For the first {each}', ' when {when}', ', {agent} will {do}.'],
    transition: (both: boolean) => [
      'For each {each}',
      ', when it {on}',
      ' and the other is any {other}',
      ', while it is {when}',
      ': {who}',
      ' loses {loses}',
      both ? ' and gains {gains}' : ' gains {gains}',
      ' toward {toward}',
      ', {both_ways}',
      ', for {for}',
      '.',
    ],
    ways: ['one way', 'both ways'],
    parts: 'A rule of this kind has these parts.',
    add: 'Add a rule',
    newName: 'my-rule',
    remove: 'Delete this rule',
  },
  text: {
    howTo:
      'A line reaches the running game when you leave it. Ctrl+Space suggests words. Tab or Escape leaves.',
    applied: (keys: string[]) => `Changed ${keys.length > 2 ? counted(keys.length, 'key') : listed(keys)}`,
    clash: '# These lines were edited in the other editors, and do not fit into this draft:',
    midLine: 'Applied when you leave the line',
    apply: 'Apply',
    notApplied: 'Not applied yet',
    restart: 'Apply and restart',
    discard: 'Discard',
    open: 'Open',
    toMend: 'A text with problems',
    notOpened: 'This file could not be opened',
    save: 'Save',
  },

  stage: {
    label: 'Stage',
    asText: 'Show the stage as text',
    asPicture: 'Show the picture',
    keys: 'Arrow keys steer your character, and Space acts. Enter opens the selected character’s menu. Tab or Escape leaves.',
    you: 'You',
    stunned: 'stunned',
    silent: 'silent',
    falling: 'about to fall',
    seen: 'are seen',
    caught: 'are caught',
    inReach: 'in reach',
    neutral: 'neutral',
    timeLeft: 'left',
    outOf: (has: number, needs: number) => `${has} of ${needs}`,
    stolen: 'stolen',
    manages: 'Manages a plan',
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
      match: [
        ['WASD', 'move'],
        ['Click', 'fire'],
        ['Space', 'fire at nearest'],
        ['Right-click', 'walk'],
      ],
      unarmed: [
        ['WASD', 'move'],
        ['Click', 'walk, or shield'],
      ],
    },
    view: {
      in: 'Zoom in',
      out: 'Zoom out',
      all: 'Show the whole map',
      keys: { in: '+', out: '−', all: '0' },
      pan: { ArrowUp: 'Look up', ArrowLeft: 'Look left', ArrowDown: 'Look down', ArrowRight: 'Look right' },
    },
    thumbs: {
      label: 'Thumb controls',
      move: 'Move',
      act: 'Act',
      fire: 'Aim and fire',
      hint: {
        unarmed: 'Tap a teammate to shield it.',
        hunt: 'Act on whoever or whatever is in reach.',
        flags: 'Push to aim and fire, or tap for the nearest.',
      },
    },
    legend: {
      cone: 'Cone shoots',
      cube: 'Cube shields',
      sphere: 'Sphere charges',
      tetrahedron: 'Provider heals',
      resource: 'Resource',
      vip: 'VIP, worth a flag at home',
      referee: 'Referee sends off',
      spectator: 'Spectator cheers',
    },
    shortLegend: {
      cone: 'Shoots',
      cube: 'Shields',
      sphere: 'Charges',
      tetrahedron: 'Heals',
      resource: 'Resource',
      vip: 'VIP',
      referee: 'Referee',
      spectator: 'Fan',
    },
    absorbed: 'Absorbed',
    backIn: (seconds: number) => `You are out. Back in ${seconds}`,
    withYou: 'with you',
    againstYou: 'against you',
    safeZone: 'Safe zone',
    menu: {
      stun: { hunt: 'Stun', flags: 'Knock out' },
      approach: { hunt: 'Sneak up', flags: 'Attack' },
      revive: 'Revive',
      send: (subordinates: string[]) => `Send ${listed(subordinates)}`,
      callBack: (subordinates: string[]) => `Call ${listed(subordinates)} back`,
      faults: 'Other faults',
      walk: 'Walk there',
      takeOver: 'Take over',
      letGo: 'Let go',
    },
  },
};
