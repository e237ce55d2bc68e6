import { runFileCheck } from '../lit/filecheck/command.ts';
import { runAsProcess } from './process-io.ts';

runAsProcess(runFileCheck);
