#!/usr/bin/env node
import { main } from './main.ts';
import { flush } from './terminal.ts';

const status = await main(process.argv.slice(2));
await flush();
// Dawn would keep Node running.
process.exit(status);
