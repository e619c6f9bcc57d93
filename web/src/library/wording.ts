import type { Fault } from '../engine/types';
import { inOurTerms } from '../preview/wording';
import type { Problem } from '../ui/problem';

/** For a fault in a file's text, which has no field to stand beside. */
export function withLine(fault: Fault): Problem {
  const { cause, remedy } = inOurTerms(fault);
  return { cause: fault.place ? `line ${fault.place.line}: ${cause}` : cause, remedy };
}
