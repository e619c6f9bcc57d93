/** Puts each file that arrives in its place, and shows it. One Undo takes them all back. */

import { addressOf } from '../club/places';
import { engine } from '../engine';
import { builtInRules } from '../engine/built-in';
import { faultsOf, fromLaterVersion, refusal } from '../engine/refusal';
import type { Fault, Plan } from '../engine/types';
import { remember, remembered } from '../fonts/remember';
import { openReprint } from '../preview/reprint.svelte';
import { adopt } from '../seasons/founding';
import type { SeasonKind } from '../seasons/kinds';
import { restore } from '../store/backup';
import { club, type ClubFile } from '../store/club.svelte';
import { PLAN, type Night } from '../store/night.svelte';
import { nights } from '../store/nights.svelte';
import { dismiss, notify } from '../ui/notices.svelte';
import { go, href, route } from '../ui/router.svelte';
import { counted, series } from '../club/words';
import { houseRules } from '../village/file';
import { arrivals, type Arrival } from './arrivals';
import { gather, nameOf, type Gathered } from './named';
import { opening, type Source, type Trouble } from './opening.svelte';
import { withLine } from './wording';

/** The format of the club's files that the forms write. */
const CLUB_FORMAT = 1;

interface Opened {
  told: string;
  /** Where it can be seen. */
  address: string;
  undo?: () => void;
}

interface Planned extends Gathered<Arrival> {
  file: Arrival;
}

const contentOf = (file: Arrival) => file.text ?? file.bytes;

function refused({ path }: Pick<Arrival, 'path'>, faults: Fault[]): Trouble['refused'][number] {
  return { name: path, faults: faults.map(withLine) };
}

function shown(night: Night): Opened {
  return { told: `Opened “${night.title}”.`, address: href(['night', night.id]) };
}

async function openPlan({ file, found, missing }: Planned): Promise<Opened> {
  const files = Object.fromEntries([...found].map(([path, it]) => [path, contentOf(it)]));
  const night = await nights.add({ plan: file.text ?? '', files }, nameOf(file.path));
  for (const { key, path } of missing) {
    const rest = [night.get(key)].flat().filter((it) => it !== path && it !== undefined);
    night.set(key, rest.length > 0 ? rest : undefined);
  }
  return shown(night);
}

/** Retinues with no plan get a night of their own. */
function openInNight(files: Arrival[], plan: (paths: string[]) => Plan): Opened {
  const night = nights.create(plan(files.map((file) => nameOf(file.path))));
  for (const file of files) night.attach(nameOf(file.path), contentOf(file));
  return shown(night);
}

/** A village gets a night of its own, for those who have its starts. One that is nonsense is refused. */
async function openVillage({ path, text = '' }: Arrival): Promise<Opened> {
  const from = nameOf(path) === PLAN ? 'village.toml' : nameOf(path);
  const house = await houseRules(club.files, club.settings.rules);
  const { view } = await engine.editVillage({ file: { name: from, text }, house });
  const players = view.starts.map((start) => start.name);
  const night = nights.create({ title: view.name, players, village: { from } });
  night.attach(from, text);
  return shown(night);
}

async function openSeason({ path, text = '' }: Arrival, kind: SeasonKind): Promise<Opened> {
  const { title, id } = await adopt(kind, nameOf(path), text);
  return { told: `Opened “${title}”.`, address: href(['season', id]) };
}

async function openInClub(file: Arrival, kept: ClubFile<unknown>, address: string) {
  if (Number(file.values?.format) > CLUB_FORMAT) throw fromLaterVersion('this file');
  const [before, wasEmpty] = [kept.draft, kept.isEmpty];
  await kept.open(file.text ?? '');
  const told = `Opened ${nameOf(file.path)}${wasEmpty ? '' : ' in place of what the club had'}.`;
  return { told, address, undo: () => (kept.draft = before) };
}

function openBackup({ bytes }: Arrival): Opened {
  const { nights, seasons, clubFiles, undo } = restore(bytes);
  const parts = [
    nights > 0 && counted(nights, 'night'),
    seasons > 0 && counted(seasons, 'season'),
    clubFiles > 0 && `${clubFiles} of the club’s files`,
  ].filter((part) => part !== false);
  const address = href([seasons > 0 && nights === 0 ? 'seasons' : 'nights']);
  if (parts.length === 0) return { told: 'All that is in this backup is here already.', address };
  return { told: `Restored ${series(parts)}.`, address, undo };
}

async function openFont({ path, bytes }: Arrival): Promise<Opened> {
  const undo = await remember(new File([bytes], nameOf(path)));
  return { told: remembered(nameOf(path)), address: href(route.path), undo };
}

function openAlone(file: Arrival): Opened | Promise<Opened> | undefined {
  const { kind } = file;
  if (file.is === 'font') return openFont(file);
  if (file.is === 'backup') return openBackup(file);
  if (kind?.is === 'models') return openInClub(file, club.models, href(['club', 'models']));
  if (kind?.is === 'village') return openVillage(file);
  if (kind?.is === 'campaign' || kind?.is === 'tournament') return openSeason(file, kind.is);
  const rules = builtInRules.find((it) => kind?.is === 'rules' && it.file === kind.file);
  return rules && openInClub(file, club.rules(rules.file), addressOf(rules));
}

function tell(opened: Opened[]) {
  const [first, second] = opened;
  if (!first) return;
  const isSeveral = (screen: string) =>
    opened.filter((it) => it.address.startsWith(href([screen, '']))).length > 1;
  const list = ['night', 'season'].find(isSeveral);
  const address = list ? href([`${list}s`]) : first.address;
  if (!href([...route.path, '']).startsWith(`${address}/`)) go(address);
  const undos = opened.flatMap((it) => it.undo ?? []).reverse();
  notify({
    text: second ? `Opened ${opened.length} files.` : first.told,
    topic: 'open',
    action: undos[0] && { label: 'Undo', run: () => undos.forEach((undo) => undo()) },
  });
}

async function place(all: Arrival[], goesWithout = false) {
  const trouble: Trouble = { refused: [] };
  const plans: Planned[] = [];
  for (const file of all.filter((it) => it.kind?.is === 'plan')) {
    const values = await engine.read<Plan>({ name: file.path, text: file.text ?? '' }, 'plan');
    plans.push({ file, ...gather(file, values, all) });
  }
  const short = plans.find((plan) => plan.missing.length > 0);
  if (short && !goesWithout) {
    trouble.lacking = {
      plan: nameOf(short.file.path),
      missing: [...new Map(short.missing.map((it) => [it.path, it])).values()],
      add: (sources) => open(sources, all),
      goWithout: () => place(all, true),
    };
    opening.trouble = trouble;
    return;
  }

  const opened: Opened[] = [];
  async function attempt(file: Arrival, work: () => ReturnType<typeof openAlone>) {
    try {
      opened.push(...[(await work()) ?? []].flat());
    } catch (error) {
      trouble.refused.push(refused(file, faultsOf(error)));
    }
  }
  const taken = plans.flatMap((plan) => [plan.file, ...plan.found.values()]);
  // What lies unnamed in a night's folder or zip is somebody else's, and must not replace the club's.
  const rest = all.filter((it) => !taken.includes(it) && !(plans[0] && it.path.includes('/')));
  for (const plan of plans) await attempt(plan.file, () => openPlan(plan));
  const retinues = rest.filter((file) => file.kind?.is === 'retinue');
  if (retinues[0]) {
    const plan = (files: string[]) => ({ players: files.length, retinue: { files } });
    await attempt(retinues[0], () => openInNight(retinues, plan));
  }
  for (const file of rest) await attempt(file, () => openAlone(file));

  const pdf = opened.length === 0 && rest.find((file) => file.is === 'pdf');
  if (pdf) openReprint(new File([pdf.bytes], nameOf(pdf.path), { type: 'application/pdf' }));
  for (const file of rest) {
    const isBystander = (opened[0] || pdf) && /\/(?!.*\.toml$)/i.test(file.path);
    if (file.faults && !isBystander) trouble.refused.push(refused(file, file.faults));
  }
  opening.trouble = trouble.refused.length > 0 ? trouble : undefined;
  tell(opened);
}

export async function open(sources: Source[], earlier: Arrival[] = []): Promise<void> {
  const waiting = { text: 'Opening…', topic: 'open', stays: true };
  notify(waiting);
  try {
    const fresh = await arrivals(sources);
    if (fresh.length === 0) throw refusal('there is nothing in it', 'choose another');
    const kept = earlier.filter((old) => !fresh.some((file) => file.path === old.path));
    await place([...kept, ...fresh]);
  } catch (error) {
    const path = series(sources.slice(0, 3).map((source) => source.name));
    opening.trouble = { refused: [refused({ path }, faultsOf(error))] };
  } finally {
    dismiss(waiting);
  }
}
