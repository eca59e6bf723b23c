/** Every word that the interface shows. A sentence with a variable part is a function. */
export const wording = {
  failure: {
    load: (cause: string) => `Regroup could not start. ${cause}`,
    panic: (message: string) => `Regroup stopped on a fault of its own. ${message}`,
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
