import { runOpt } from './opt.ts';
import { runAsProcess } from './process-io.ts';

runAsProcess(runOpt);
