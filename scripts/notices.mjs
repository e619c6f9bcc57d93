#!/usr/bin/env node
// Writes the licences and notices of all that is built into a program, to standard output.
//
//   node scripts/notices.mjs CRATE TARGET [FOLDER OF AN NPM PACKAGE...]
//
// It copies each package's own files, at any depth. Going by the manifests alone would miss the
// NOTICE files of hayagriva and typst-assets, and the licence of the C inside mimalloc.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');
const NOTICE = /licen[cs]e|^(notice|copying|copyright)/i;
const SOURCE_CODE = /\.(rs|[cm]?[jt]s|svelte|map|py)$/;
const NOT_BUILT_IN = /^(\..*|benches|docs?|examples|node_modules|scripts|tests?)$/;
const RULE = '='.repeat(80);

const read = (path) =>
  readFileSync(path, 'utf8')
    .replace(/^\uFEFF|\r/g, '')
    .replace(/^\n+/, '')
    .trimEnd();

function cargo(...args) {
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity };
  return execFileSync('cargo', [...args, '--locked', '--quiet'], options);
}

/** `cargo tree` knows what one target links, and `cargo metadata` where each crate lies. */
function crates(root, target) {
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none'];
  const tree = cargo('tree', '--package', root, '--target', target, ...edges);
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  return JSON.parse(cargo('metadata', '--format-version=1', '--filter-platform', target))
    .packages.filter((it) => it.source && linked.has(`${it.name} v${it.version}`))
    .map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
}

function npmPackage(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  return { name, version, license, folder, authors: [] };
}

function noticeFiles(folder) {
  const paths = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_BUILT_IN.test(entry.name) ? [] : noticeFiles(path);
    const isNotice = NOTICE.test(entry.name) || /^licen[cs]es$/i.test(basename(folder));
    return isNotice && !SOURCE_CODE.test(entry.name) ? [path] : [];
  });
  return paths.sort();
}

/** For a package that names its licence, and was published without the text. */
function standardText({ name, license, authors }) {
  const choices = (license ?? '').split(/ OR | ?\/ ?/);
  if (choices.includes('Apache-2.0')) return read(join(ROOT, 'LICENSE-APACHE'));
  if (choices.includes('0BSD')) return 'The 0BSD licence asks for no notice.';
  if (!choices.includes('MIT')) throw new Error(`${name} has no text of its licence, ${license}`);
  const holders = authors.map((it) => it.replace(/ <.*/, '')).join(', ') || `the ${name} authors`;
  const terms = read(join(ROOT, 'LICENSE-MIT')).replace(/^.*?(?=Permission is)/s, '');
  return `Copyright (c) ${holders}\n\n${terms}`;
}

/** Each text that a package carries, under a line that says whose it is. */
function textsOf(it) {
  const whose = `${it.name} ${it.version} (${it.license})`;
  const files = noticeFiles(it.folder).map((path) => ({
    heading: `${whose}: ${relative(it.folder, path).replaceAll('\\', '/')}`,
    text: read(path),
  }));
  return files.length > 0 ? files : [{ heading: whose, text: standardText(it) }];
}

const [crate, target, ...npmFolders] = process.argv.slice(2);
if (!target) throw new Error('give a crate and a target, like: playaid x86_64-unknown-linux-gnu');

const own = [
  ['playaid', 'NOTICE.md'],
  ['playaid, and the Rust standard library', 'LICENSE-APACHE'],
  ['playaid', 'LICENSE-MIT'],
  ['Libertinus Serif', 'fonts/LICENSE-Libertinus.txt'],
  ['DejaVu Sans Mono', 'fonts/LICENSE-DejaVu.txt'],
].map(([whose, file]) => ({ heading: `${whose}: ${file}`, text: read(join(ROOT, file)) }));
const packages = [...crates(crate, target), ...npmFolders.map(npmPackage)];

const sections = new Map();
for (const { heading, text } of [...own, ...packages.flatMap(textsOf)]) {
  const words = text.replace(/\s+/g, ' ');
  if (!sections.has(words)) sections.set(words, { headings: [], text });
  sections.get(words).headings.push(heading);
}

// The byte-order mark tells a browser the encoding, whatever the host says.
const lines = [
  `\uFEFFThe licences of playaid, and of the ${packages.length} packages built into it.`,
];
for (const { headings, text } of sections.values())
  lines.push('', RULE, ...headings, RULE, '', text);
console.log(lines.join('\n'));
