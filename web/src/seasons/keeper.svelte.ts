import { engine } from '../engine';
import { faultsOf, isCancel } from '../engine/refusal';
import type { Command, Fault, Job, Table } from '../engine/types';
import { isSame } from '../engine/values';
import { save } from '../preview/exports.svelte';
import { inOneLine } from '../preview/wording';
import type { Season } from '../store/season.svelte';
import { advanced, rewound, toRedo, toUndo, turned, type History } from '../store/steps';
import { store } from '../store/store.svelte';
import { notify } from '../ui';
import { jobOn, revised, viewOf, type Subject } from './jobs';
import type { Kind } from './kinds';

/** What the engine said of a change. */
export interface Report {
  text: string;
  warnings: Fault[];
}

const firstLine = (report: string) => report.split('\n')[0] ?? '';

/** Changes a season by the engine's commands, one at a time among all tabs. */
export class Keeper<View = unknown> {
  /** Why the file cannot be shown. */
  faults = $state.raw<Fault[]>([]);
  /** Of this tab's last change, for as long as it is the last. */
  #report = $state.raw<Report & { of: string }>();
  #shown = $state.raw<{ job: Job; view: View; doubts: Fault[] }>();

  constructor(
    readonly season: Season,
    readonly kind: Kind<View>,
  ) {}

  get view(): View | undefined {
    return this.#shown?.view;
  }

  /** What is doubtful in the file. */
  get doubts(): Fault[] {
    return this.#shown?.doubts ?? [];
  }

  get report(): Report | undefined {
    return this.#report?.of === this.season.text ? this.#report : undefined;
  }

  get file(): string {
    return this.season.stored.file;
  }

  get #subject(): Subject {
    return { ...this.season.stored, text: this.season.text };
  }

  job(command: Command): Job {
    return jobOn(this.#subject, command);
  }

  /** A job with the season's paper, ink, pieces and fonts. */
  printing(command: Command, printing = this.season.stored.printing): Job {
    const { settings, files } = this.job(command);
    const fonts = this.season.files;
    return { command, settings: { ...printing, ...settings }, files: { ...fonts, ...files } };
  }

  /** A job for a screen, which takes the fonts but not a printer's ink. */
  picture(command: Command): Job {
    return this.printing(command, { font: this.season.stored.printing.font });
  }

  /** Keeps `view` up with other tabs and the club's rules. Call it in an effect, and return its result. */
  follow(): () => void {
    const stale = new AbortController();
    if (!isSame(this.job(this.kind.show(this.file)), this.#shown?.job)) {
      viewOf(this.kind, this.#subject, stale.signal).then(
        (shown) => stale.signal.aborted || (this.#shown = shown),
        (error) => isCancel(error) || (this.faults = faultsOf(error)),
      );
    } else this.faults = [];
    return () => stale.abort();
  }

  /** A refusal is thrown, and changes nothing. `told` heads a report that is only a list. */
  change(command: Command, told = ''): Promise<void> {
    return this.#commit(async (history) => {
      const { text, report, warnings } = await revised(this.#subject, command);
      const whole = `${told}\n${report}`.trim();
      return [advanced(history, text, firstLine(whole)), { text: whole, warnings }];
    });
  }

  /** As `change`, for a button that has no form to show a refusal in. */
  tap(command: Command, told?: string): Promise<void> {
    return this.change(command, told).catch(tell);
  }

  rename(title: string): Promise<void> {
    const work = this.#commit(async (history) => {
      const [source] = history;
      const values = await engine.read<Table>({ name: this.file, text: source }, null);
      const text = await engine.text({ as: null, source, values: { ...values, title } }, this.file);
      const told = `Renamed it “${title}”.`;
      return [advanced(history, text, told), { text: told, warnings: [] }];
    });
    return work.then(() => this.season.update({ remark: undefined }));
  }

  /** Past the oldest step that is kept, the engine takes back the file's last entry. */
  undo(): Promise<void> {
    return this.#commit(async (history) => {
      const step = toUndo(history);
      if (step) return [turned(history, step), { text: `Undone: ${step.told}`, warnings: [] }];
      const { text, report, warnings } = await revised(this.#subject, this.kind.undo(this.file));
      return [rewound(history, text, 'the last entry that was undone'), { text: report, warnings }];
    }).catch(tell);
  }

  redo(): Promise<void> {
    return this.#commit(async (history) => {
      const step = toRedo(history);
      return step && [turned(history, step), { text: `Redone: ${step.told}`, warnings: [] }];
    }).catch(tell);
  }

  #commit(work: (history: History) => Promise<[History, Report] | undefined>): Promise<void> {
    return store.alone('season', this.season.id, async () => {
      const outcome = await work(this.season.stored.history);
      if (!outcome) return;
      const [history, report] = outcome;
      const [text] = history;
      const shown = await viewOf(this.kind, { ...this.#subject, text });
      if (text !== this.season.text) {
        this.season.update({ history, about: this.kind.about(shown.view) });
      }
      const isNews = ({ cause }: Fault) => shown.doubts.every((doubt) => doubt.cause !== cause);
      this.#shown = shown;
      this.#report = { of: text, text: report.text, warnings: report.warnings.filter(isNews) };
    });
  }
}

function tell(error: unknown) {
  notify({
    text: faultsOf(error).slice(0, 1).map(inOneLine).join(),
    tone: 'fault',
    topic: 'keeper',
  });
}

export function saveSeason({ stored, text }: Season): void {
  save(new File([text], stored.file, { type: 'application/toml' }));
}
