import { engine } from '../engine';
import { faultsOf, isCancel } from '../engine/refusal';
import type { Exported, Format, Job, Watch } from '../engine/types';
import { dismiss, notify, type Notice } from '../ui/notices.svelte';
import { saveFile } from '../ui/save-file';
import { inOneLine, isNews } from './wording';

/** A preview, or a job that has none. */
interface Source {
  export(format: Format, watch: Watch): Promise<Exported>;
}

export const sourceOf = (job: Job): Source => ({
  export: (format, watch) => engine.export(job, format, watch),
});

let running: AbortController | undefined;

/** Does one job at a time, with its progress, a way to cancel it, and its faults in view. */
export async function withProgress(text: string, work: (watch: Watch) => Promise<unknown>) {
  running?.abort();
  const controller = (running = new AbortController());
  let share = $state(0);
  const notice: Notice = {
    text,
    topic: 'export',
    progress: () => share,
    action: { label: 'Cancel', run: () => controller.abort() },
  };
  notify(notice);
  try {
    await work({ signal: controller.signal, onProgress: (done) => (share = done) });
  } catch (error) {
    if (isCancel(error)) return;
    notify({
      text: faultsOf(error).slice(0, 1).map(inOneLine).join(),
      tone: 'fault',
      topic: 'export',
    });
  } finally {
    dismiss(notice);
  }
}

/** Some warnings come only with the whole result, such as of a character that no font has. */
async function filesOf(source: Source, format: Format, watch: Watch): Promise<File[]> {
  const { files, notes } = await source.export(format, watch);
  for (const { level, message } of notes.filter(isNews)) {
    if (level === 'warning' && !message.place) notify({ text: inOneLine(message), stays: true });
  }
  return files;
}

export function save(...files: File[]): void {
  for (const file of files) saveFile(file.name, file, file.type);
  const names = files.map((file) => file.name).join(', ');
  notify({ text: `Downloaded ${names}.`, topic: 'export' });
}

export function download(source: Source, format: Format = 'pdf'): Promise<void> {
  return withProgress(format === 'pdf' ? 'Making the PDF' : 'Making the file', async (watch) =>
    save(...(await filesOf(source, format, watch))),
  );
}

/** Phones and tablets cannot print a PDF from a frame. */
export const canPrint = (): boolean =>
  navigator.pdfViewerEnabled && !matchMedia('(pointer: coarse)').matches;

let frame: HTMLIFrameElement | undefined;

/** Prints the PDF itself, since a web page's sizes are at the browser's mercy. */
export function print(source: Source): Promise<void> {
  return withProgress('Making the PDF', async (watch) => {
    const [file] = await filesOf(source, 'pdf', watch);
    if (!file) return;
    if (frame) URL.revokeObjectURL(frame.src);
    frame?.remove();
    frame = document.createElement('iframe');
    frame.className = 'visually-hidden';
    frame.title = 'The PDF to print';
    frame.tabIndex = -1;
    frame.src = URL.createObjectURL(file);
    frame.onload = () => {
      try {
        frame?.contentWindow?.print();
      } catch {
        save(file);
      }
    };
    document.body.append(frame);
    notify({
      text: 'The printer’s dialogue is opening. If it does not, print from the PDF.',
      topic: 'export',
      action: { label: 'Download', run: () => save(file) },
    });
  });
}
