#!/usr/bin/env node
import { abortOnInterrupt } from './interrupt.ts';
import { main } from './main.ts';
import { flush } from './terminal.ts';

const status = await main(process.argv.slice(2), abortOnInterrupt());
await flush();
// Dawn would keep Node running.
process.exit(status);
