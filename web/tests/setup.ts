import { nativeProgram } from '../scripts/programs';

/** Builds the command-line program once, outside any test's time limit. */
export default function setup() {
  process.env.PLAYAID_PROGRAM = nativeProgram('dev');
}
