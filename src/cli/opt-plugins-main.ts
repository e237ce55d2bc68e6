import { runOptWithPlugins } from './opt-plugins.ts';
import { runAsProcess } from './process-io.ts';

runAsProcess(runOptWithPlugins);
