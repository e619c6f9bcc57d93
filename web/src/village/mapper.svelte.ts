import { engine } from '../engine';
import { faultsOf, isCancel } from '../engine/refusal';
import { sweepAfter } from '../engine/sweep';
import type { Fault, Job, MapPiece, VillageEdit, VillageView } from '../engine/types';
import { isSame, plain } from '../engine/values';
import { inOneLine } from '../preview/wording';
import type { Night } from '../store/night.svelte';
import { advanced, toRedo, toUndo, turned, type History, type Step } from '../store/steps';
import { notify } from '../ui/notices.svelte';
import { ACTING_KEYS, edited, pathIn, printingJob, unscaledJob, written } from './file';
import { keep } from './keeping';
import { keyOf, piecesOf, successor, tape, type Piece, type Pose, type Spot } from './pieces';

/** Nudges that come faster than this are one move. */
const PAUSE_MS = 450;

interface Shown {
  history: History;
  /** The history's text, with whatever the engine has filled in. */
  text: string;
  view: VillageView;
  pieces: Piece[];
  /** The address of the bare map. */
  picture: string;
}

/** A piece that is in the hand, or put down where the engine has yet to draw it. */
export interface Lifted extends Pose {
  key: string;
  isDown: boolean;
}

const quarter = (inches: number, most: number) =>
  Math.min(most, Math.max(0, Math.round(inches * 4) / 4));

/** A night's village as it is being edited. The night is left alone until the first change. */
export class Mapper {
  /** Why the village cannot be shown. */
  faults = $state.raw<Fault[]>([]);
  /** What was last done. */
  told = $state('');
  lifted = $state.raw<Lifted[]>([]);
  #shown = $state.raw<Shown>();
  #chosen = $state<string>();
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();
  /** The keys of the pieces that waiting edits are for. A yard's key changes as it is moved. */
  #marks: { key: string | undefined }[] = [];
  #pause?: ReturnType<typeof setTimeout>;
  /** The job of the night that is shown. */
  #job?: Job;

  constructor(readonly night: Night) {}

  get pieces(): Piece[] {
    return this.#shown?.pieces ?? [];
  }

  get chosen(): Piece | undefined {
    return this.#piece(this.#chosen);
  }

  get view(): VillageView | undefined {
    return this.#shown?.view;
  }

  get picture(): string | undefined {
    return this.#shown?.picture;
  }

  get isBusy(): boolean {
    return this.#waiting > 0 || this.lifted.some((it) => it.isDown);
  }

  get toUndo(): Step | undefined {
    return this.#shown && toUndo(this.#shown.history);
  }

  get toRedo(): Step | undefined {
    return this.#shown && toRedo(this.#shown.history);
  }

  /** Keeps up with the night, which another tab may change. Call it in an effect. */
  follow() {
    const job = plain(this.night.job());
    if (this.night.values.seed === undefined || isSame(job, this.#job)) return;
    this.#job = job;
    queueMicrotask(() => void this.#inTurn(() => this.#load()));
  }

  close() {
    void this.#inTurn(async () => URL.revokeObjectURL(this.#shown?.picture ?? ''));
  }

  choose(piece: Piece | MapPiece | undefined) {
    this.#chosen = piece && ('key' in piece ? piece.key : keyOf(piece));
  }

  poseOf(piece: Piece): Pose {
    return this.lifted.find((it) => it.key === piece.key) ?? piece;
  }

  /** Shows a piece somewhere else, until `putDown` or `letGo`. */
  lift(piece: Piece, change: Partial<Pose>) {
    const { width = 0, depth = 0 } = this.view?.table ?? {};
    const now = this.poseOf(piece);
    const at: Spot = change.at
      ? [quarter(change.at[0], width), quarter(change.at[1], depth)]
      : now.at;
    const turn = ((Math.round(change.turn ?? now.turn) % 360) + 360) % 360;
    const others = this.lifted.filter((it) => it.key !== piece.key);
    this.lifted = [...others, { key: piece.key, at, turn, isDown: false }];
  }

  letGo() {
    this.lifted = this.lifted.filter((it) => it.isDown);
  }

  putDown(after = 0) {
    this.lifted = this.lifted.map((it) => (it.isDown ? it : { ...it, isDown: true }));
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.#inTurn(async () => undefined), after);
  }

  /** For a key or a box, which may have more to say in a moment. */
  nudge(piece: Piece, change: Partial<Pose>) {
    this.lift(piece, change);
    this.putDown(PAUSE_MS);
  }

  /** A refusal is thrown, and changes nothing. */
  change(told: string, edit: VillageEdit): Promise<void> {
    return this.#inTurn(() => this.#apply(told, [edit]));
  }

  /** As `change`, for a button that has no field to show a refusal in. */
  tap(told: string, edit: VillageEdit): Promise<void> {
    return this.change(told, edit).catch(tell);
  }

  changePiece({ key }: Piece, told: string, edit: (piece: Piece) => VillageEdit): Promise<void> {
    const mark = { key };
    this.#marks.push(mark);
    return this.#inTurn(async () => {
      this.#marks = this.#marks.filter((it) => it !== mark);
      const piece = this.#piece(mark.key);
      if (piece) await this.#apply(told, [edit(piece)], piece);
    });
  }

  lock(piece: Piece, locked: boolean): Promise<void> {
    const told = `${locked ? 'Locked' : 'Unlocked'} ${piece.label}.`;
    return this.changePiece(piece, told, ({ id }) => ({ lock: { piece: id, locked } })).catch(tell);
  }

  remove(piece: Piece): Promise<void> {
    const told = `Removed ${piece.label}.`;
    return this.changePiece(piece, told, ({ id }) => ({ remove: { piece: id } })).catch(tell);
  }

  undo(): Promise<void> {
    return this.#turn(toUndo, 'Undone');
  }

  redo(): Promise<void> {
    return this.#turn(toRedo, 'Redone');
  }

  #piece(key: string | undefined): Piece | undefined {
    return this.pieces.find((piece) => piece.key === key);
  }

  /** Does `work` after all that was asked before, and after the pieces that were put down. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#waiting++;
    const done = this.#queue.then(() => this.#land()).then(work);
    this.#queue = done.catch(() => undefined).then(() => this.#waiting--);
    return done;
  }

  async #land() {
    for (let pose; (pose = this.lifted.find((it) => it.isDown));) {
      const [{ at, turn }, piece, landing] = [pose, this.#piece(pose.key), pose];
      if (piece) {
        const edits: VillageEdit[] = [];
        if (turn !== piece.turn) edits.push({ turn: { piece: piece.id, to: turn } });
        const isMoved = !isSame(at, piece.at);
        if (isMoved) edits.push({ move: { piece: piece.id, to: at } });
        const told = isMoved
          ? `Moved ${piece.label} to ${at.map(tape).join(', ')}.`
          : `Turned ${piece.label} to ${turn}°.`;
        if (edits.length > 0) await this.#apply(told, edits, piece).catch(tell);
      }
      this.lifted = this.lifted.filter((it) => it.at !== landing.at || it.turn !== landing.turn);
    }
  }

  async #load() {
    const { night } = this;
    try {
      const path = pathIn(night);
      const file = night.historyOf(path)?.[0] ?? night.files[path];
      const text = await written(unscaledJob(night));
      let history = night.historyOf(path) ?? [file ? await engine.text(file) : text, []];
      const { view } = await edited(night, text, []);
      const isActedOn = ACTING_KEYS.some((key) => night.get(key) !== undefined);
      if (isActedOn && text !== history[0]) history = advanced(history, text, 'Rolled it again.');
      this.#show({ history, text, view, picture: await this.#draw(text) });
      this.faults = [];
    } catch (error) {
      if (!isCancel(error)) this.faults = faultsOf(error);
    }
  }

  async #apply(told: string, edits: VillageEdit[], piece?: Piece) {
    const before = this.#shown;
    if (!before) return;
    const { text, view, subject } = await edited(this.night, before.text, edits);
    if (text === before.text) return void (this.told = 'There was nothing to change.');
    await this.#commit(advanced(before.history, text, told), view, told, piece, subject);
    if (subject && !piece) this.choose(subject);
  }

  #turn(pick: (history: History) => Step | undefined, word: string): Promise<void> {
    return this.#inTurn(async () => {
      const step = this.#shown && pick(this.#shown.history);
      if (!this.#shown || !step) return;
      const history = turned(this.#shown.history, step);
      const { view } = await edited(this.night, history[0], []);
      await this.#commit(history, view, `${word}: ${step.told}`);
    }).catch(tell);
  }

  /** The edit made `piece` into `subject`, or else removed it. */
  async #commit(
    history: History,
    view: VillageView,
    told: string,
    piece?: Piece,
    subject?: MapPiece | null,
  ) {
    const [text] = history;
    const picture = await this.#draw(text);
    keep(this.night, history, view.starts.length);
    this.#job = plain(this.night.job());

    const [old, next] = [this.pieces, piecesOf(view)];
    const rekeyed = (key: string | undefined) => {
      if (key === piece?.key) return subject ? keyOf(subject) : undefined;
      return successor(key, old, next)?.key;
    };
    this.#chosen = rekeyed(this.#chosen);
    for (const mark of this.#marks) mark.key = rekeyed(mark.key);
    this.lifted = this.lifted.map((it) => ({ ...it, key: rekeyed(it.key) ?? '' }));
    this.#show({ history, text, view, picture });
    this.told = told;
  }

  /** It is decoded before it is shown, so that the map never blinks. */
  async #draw(text: string): Promise<string> {
    const { files } = await engine.export(printingJob(this.night, text, 'map'), 'svg');
    const picture = new Blob(files, { type: 'image/svg+xml' });
    const src = URL.createObjectURL(picture);
    sweepAfter(picture);
    await Object.assign(new Image(), { src }).decode();
    return src;
  }

  #show(shown: Omit<Shown, 'pieces'>) {
    if (this.#shown) URL.revokeObjectURL(this.#shown.picture);
    this.#shown = { ...shown, pieces: piecesOf(shown.view) };
  }
}

export function tell(error: unknown) {
  const text = faultsOf(error).slice(0, 1).map(inOneLine).join();
  notify({ text, tone: 'fault', topic: 'village' });
}
