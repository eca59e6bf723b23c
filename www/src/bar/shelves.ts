// Where each preset stands in the picker.

const FRONT = [
  'hunt',
  'hunt-guarded',
  'hunt-rivals',
  'hunt-big-crew',
  'hunt-museum',
  'flags',
  'flags-teamwork',
  'flags-escort',
];
const PAPER = [
  'hunt-quiet',
  'hunt-pursuit',
  'hunt-revive',
  'hunt-plan-b',
  'hunt-new-team',
  'flags-two-on-one',
];

export function shelfOf(id: string): 'front' | 'paper' | 'more' {
  if (FRONT.includes(id)) return 'front';
  return PAPER.includes(id) ? 'paper' : 'more';
}
