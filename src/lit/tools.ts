import type { Command } from '../cli/io.ts';
import { runOpt } from '../cli/opt.ts';
import { runFileCheck } from './filecheck/command.ts';

/** What runs in process when a `RUN` line names it. */
export const TOOLS: Readonly<Record<string, Command>> = {
  'tsmlir-opt': runOpt,
  'mlir-opt': runOpt,
  'tsmlir-filecheck': runFileCheck,
  FileCheck: runFileCheck,
};
