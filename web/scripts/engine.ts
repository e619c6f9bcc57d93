/**
 * Builds the engine, and writes all that comes from it into `src/generated/`.
 *
 * PLAYAID_ENGINE may name a folder that holds wasm-bindgen's output already.
 * PLAYAID_QUICK=1 compresses it in seconds and not minutes, but over the budget.
 */

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

import { load } from './generate/load';
import { notices } from './generate/notices';
import { writeSamples } from './generate/samples';
import { optionsOf, readSchema, typesOf } from './generate/schemas';
import { WASM, WEB, run, targetFolder, wasmEnvironment } from './programs';

const OUT = join(WEB, 'src/generated');

function build(): string {
  const engine = ['--locked', '--profile', 'web', '--target', WASM, '-p', 'playaid-engine'];
  run('cargo', ['build', ...engine], wasmEnvironment());
  const built = join(targetFolder(), WASM, 'web');
  const files = [join(built, 'playaid_engine.wasm'), join(built, 'bound')] as const;
  run('cargo', ['run', '--locked', '-p', 'playaid-bindgen', '--', ...files]);
  return files[1];
}

function write(name: string, content: string | Uint8Array) {
  writeFileSync(join(OUT, name), content);
}

/** Shipped compressed, since some hosts compress nothing and some refuse a file over 25 MB. */
function compress(wasm: Buffer) {
  const quality = process.env.PLAYAID_QUICK ? 5 : constants.BROTLI_MAX_QUALITY;
  const source = `${createHash('sha256').update(wasm).digest('hex')} at quality ${quality}`;
  const note = join(OUT, 'engine.json');
  if (existsSync(note) && JSON.parse(readFileSync(note, 'utf8')).source === source) return;
  console.log('Compressing the engine');
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  const packed = brotliCompressSync(wasm, { params });
  // Not `.br`, which some hosts would serve as an encoding for the browser to undo.
  write('engine.brotli', packed);
  write('engine.json', JSON.stringify({ bytes: packed.length, source }));
}

const folder = process.env.PLAYAID_ENGINE ?? build();
const wasmName = readdirSync(folder).find((name) => name.endsWith('_bg.wasm'));
if (!wasmName) throw new Error(`${folder} holds no engine`);
const read = (ending: string) => readFileSync(join(folder, wasmName.replace('_bg.wasm', ending)));
const wasm = read('_bg.wasm');

mkdirSync(OUT, { recursive: true });
write('glue.js', read('.js'));
write('glue.d.ts', read('.d.ts'));
const engine = await load(join(OUT, 'glue.js'), wasm);

for (const kind of ['protocol', 'plan', 'own']) {
  const schema = readSchema(engine.run({ schema: { kind } }).report);
  if (kind === 'plan') write('options.json', JSON.stringify(optionsOf(schema)));
  write(`${kind}.ts`, await typesOf(schema, kind));
}
const { games, rules } = engine.ask('catalogue', { describe: { house: [] } });
write('games.json', JSON.stringify(games));
write('rules.json', JSON.stringify(rules));
write('third-party-notices.txt', notices());
await writeSamples(engine, games, OUT);
compress(wasm);
