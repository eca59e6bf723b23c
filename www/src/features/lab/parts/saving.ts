// Experiments as pieces of My work.

import type { Experiment } from '@/engine/types';
import { words } from '@/wording/lab';
import { after, type ExperimentPiece, newId, pieces } from '@/work/pieces';
import { scenarioOf } from '../form/settings';

/** A piece, as this tab last read or wrote it. */
export interface Saved {
  id: string;
  changed: number;
}

export function stored(id: string): { experiment: Experiment; saved: Saved } | undefined {
  const piece = pieces.get(id);
  if (piece?.kind !== 'experiment') return undefined;
  return { experiment: piece.experiment, saved: { id, changed: piece.changed } };
}

/** A piece that has been changed or deleted elsewhere is never overwritten: the experiment gets another. */
export function save(experiment: Experiment, saved: Saved | undefined): Saved {
  const old = saved && pieces.get(saved.id);
  const own = old?.kind === 'experiment' && old.changed === saved?.changed ? old : undefined;
  const id = own && saved ? saved.id : newId();
  const isRenamed = own && own.title !== titleOf(own.experiment);
  const piece: ExperimentPiece = {
    kind: 'experiment',
    title: isRenamed ? own.title : titleOf(experiment),
    changed: after(own),
    remark: old && !own ? 'other-tab' : own?.remark,
    experiment,
  };
  pieces.set(id, piece);
  return { id, changed: piece.changed };
}

/** The same file, opened again, makes no second piece. */
export function saveOnce(experiment: Experiment): Saved {
  const twin = pieces.twinOf({ kind: 'experiment', title: '', changed: 0, experiment });
  return (twin === undefined ? undefined : stored(twin)?.saved) ?? save(experiment, undefined);
}

function titleOf({ title, scenario }: Experiment): string {
  return title || words.untitled(scenarioOf(scenario, [])?.title ?? '');
}
