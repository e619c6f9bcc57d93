/** Serves the built site to this computer. PORT chooses the port. */

import { join } from 'node:path';

import { host } from './host';
import { WEB } from './programs';

const { url } = await host(join(WEB, 'dist'), Number(process.env.PORT ?? 4300));
console.log(`playaid is at ${url}`);
