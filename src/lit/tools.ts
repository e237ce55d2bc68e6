import type { Command } from '../cli/io.ts';
import { runOptWithPlugins } from '../cli/opt-plugins.ts';
import { runFileCheck } from './filecheck/command.ts';

/** What runs in process when a `RUN` line names it. */
export const TOOLS: Readonly<Record<string, Command>> = {
  'tsmlir-opt': runOptWithPlugins,
  'mlir-opt': runOptWithPlugins,
  'tsmlir-filecheck': runFileCheck,
  FileCheck: runFileCheck,
};
