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
  },
};
