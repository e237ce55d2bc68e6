import { parentPort, workerData } from 'node:worker_threads';
import { runTest } from '../run-test.ts';
import { TOOLS } from '../tools.ts';
import { updateTest } from '../update/update-test.ts';
import type { WorkerMessage, WorkerSettings } from './pool.ts';

const { update, ...settings }: WorkerSettings = workerData;
const post = (message: WorkerMessage): void => parentPort!.postMessage(message);

parentPort!.on('message', async (path: string) => {
  const run = update ? updateTest : runTest;
  post({ result: await run(path, { ...settings, tools: TOOLS, onProcess: (pid) => post({ pid }) }) });
});
