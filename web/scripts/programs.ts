/** Finds and runs the Rust tools. */

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const WEB = join(import.meta.dirname, '..');
export const ROOT = join(WEB, '..');
export const WASM = 'wasm32-unknown-unknown';

/** conda-forge has no WebAssembly library for 1.95. */
const CONDA_PACKAGES = ['rust=1.96', `rust-std-${WASM}`];

export function run(program: string, args: string[], env = process.env) {
  execFileSync(program, args, { cwd: ROOT, env, stdio: 'inherit' });
}

function output(program: string, args: string[], env = process.env): string | undefined {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

export function targetFolder(): string {
  const metadata = output('cargo', ['metadata', '--format-version=1', '--no-deps']);
  if (!metadata) throw new Error('cargo did not run: install Rust from https://rustup.rs');
  return JSON.parse(metadata).target_directory;
}

/** The command-line program, as `cargo build --profile` leaves it, unless PLAYAID_PROGRAM names one. */
export function nativeProgram(profile: 'dev' | 'dist'): string {
  if (process.env.PLAYAID_PROGRAM) return process.env.PLAYAID_PROGRAM;
  run('cargo', ['build', '--locked', '--profile', profile]);
  const name = process.platform === 'win32' ? 'playaid.exe' : 'playaid';
  return join(targetFolder(), profile === 'dev' ? 'debug' : profile, name);
}

/** An environment whose cargo builds WebAssembly: this one if rustup can, or else conda-forge's. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  const hasTarget = (env: NodeJS.ProcessEnv) =>
    existsSync(output('rustc', ['--print', 'target-libdir', '--target', WASM], env) ?? '');
  if (hasTarget(process.env)) return process.env;

  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'playaid-wasm-rust');
  const conda = { ...process.env, PATH: join(prefix, 'bin') + delimiter + process.env.PATH };
  if (hasTarget(conda)) return conda;

  spawnSync('rustup', ['target', 'add', WASM], { cwd: ROOT, stdio: 'inherit' });
  if (hasTarget(process.env)) return process.env;
  if (!output('micromamba', ['--version'])) {
    throw new Error(`Rust has no ${WASM} target: add it with rustup, or install micromamba`);
  }
  run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...CONDA_PACKAGES]);
  return conda;
}
