// What can be done with a piece in the list.

import { change } from '@/engine/changes';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import { download } from '@/platform/download';
import { fileName } from '@/wording';
import { words } from '@/wording/my-work';
import { cover, enterPage, linkBase, returnToGame } from '@/work/address';
import { pack } from '@/work/bundle';
import { work } from '@/work/current.svelte';
import { draftedText } from '@/work/merge';
import { FIRST_PRESET, openPiece } from '@/work/opening';
import { after, type ExperimentPiece, newId, type Piece, pieces } from '@/work/pieces';
import { store } from '@/work/store.svelte';

/** Rejects with its problems. */
export async function open(id: string, { kind }: Piece): Promise<void> {
  work.save();
  if (kind === 'experiment') enterPage('lab', id);
  else if (kind === 'lesson') enterPage('writing', id);
  else await (id === work.id ? returnToGame() : openPiece(id));
}

/** Throws the title's problems. */
export function rename(id: string, piece: Piece, title: string): void {
  work.save();
  // The remark told it from another of its title. Only that of answers also says whose they are.
  const remark = piece.kind === 'answers' ? piece.remark : undefined;
  pieces.set(id, { ...titled(piece, title), changed: after(piece), remark });
  if (id !== work.id || piece.kind !== 'scenario') return;
  openPiece(id, { entry: { id } });
  cover('work');
}

export function copy(piece: Piece): void {
  const remark = piece.kind === 'answers' ? 'copy' : undefined;
  pieces.set(newId(), { ...titled(piece, words.copyOf(piece.title)), changed: after(piece), remark });
}

export function save(id: string, piece: Piece): void {
  if (piece.kind === 'scenario') download(fileName(piece.title, 'toml'), draftedText(piece.text, piece));
  else if (piece.kind === 'lesson') download(fileName(piece.title, 'toml'), piece.text);
  else if (piece.kind !== 'experiment' || !saveLink(piece))
    download(fileName(piece.title, 'json'), pack([[id, piece]]));
}

/** The Lab and `regroup batch` both open such a file. Returns whether the experiment has a link. */
function saveLink({ title, experiment }: ExperimentPiece): boolean {
  return (
    attempt(() => download(fileName(title, 'txt'), core.experimentLink(experiment, linkBase))).length === 0
  );
}

export function remove(id: string): void {
  pieces.remove(id);
  store.retry();
}

/** A scenario's name is its `title`. */
function titled(piece: Piece, title: string): Piece {
  if (piece.kind !== 'scenario') return { ...piece, title };
  const changes = [change(['title'], title)];
  core.readScenario(FIRST_PRESET, changes);
  return { ...piece, title, text: core.changedText(piece.text, changes) ?? piece.text };
}
