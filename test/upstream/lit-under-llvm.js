// Runs test/lit under LLVM's lit, mlir-opt and FileCheck: node test/upstream/lit-under-llvm.js [LIT OPTION...]
// That lit lacks the feature `tsmlir`, and so skips the tests that require it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { copyForRealLit } from './real-lit.js';
import { LLVM_BIN, PROJECT_ROOT } from './support.js';

const args = ['-sv', '--no-progress-bar', ...process.argv.slice(2), copyForRealLit(join(PROJECT_ROOT, 'test/lit'))];
const { status, error } = spawnSync(join(LLVM_BIN, 'lit'), args, { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
