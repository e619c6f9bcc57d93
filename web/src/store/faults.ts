import { fault, fromLaterVersion, messageOf } from '../engine/refusal';
import type { Fault } from '../engine/types';

const BACK_UP = 'download a backup before you close this page';

export const DAMAGED = fault(
  'some of your saved work is damaged, and has been left out',
  'restore a backup, if you have one',
);

export const OUTDATED = fault(
  'playaid was updated in another tab, so this one can no longer save',
  'reload this page',
);

/** Why the database failed, in the user's terms. */
export function storageFault(error: unknown): Fault | undefined {
  switch (error instanceof DOMException ? error.name : '') {
    case 'QuotaExceededError':
      return fault(
        'this browser’s storage is full, so your latest changes are not saved',
        `delete some nights or free some space, or ${BACK_UP}`,
      );
    case 'VersionError':
      return fromLaterVersion('the work saved in this browser').faults[0];
    case 'SecurityError':
    case 'InvalidStateError':
      return fault(
        'this browser does not let playaid save, so your work lasts only while the page is open',
        `allow this site to store data, or ${BACK_UP}`,
      );
    default:
      return fault(`your latest changes could not be saved (${messageOf(error)})`, BACK_UP);
  }
}
