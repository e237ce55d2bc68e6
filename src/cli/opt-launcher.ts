import { runCachedScript } from './cached-script.ts';
import { restartForHugeInput } from './restart.ts';

/** Starts the opt command's bundle in the quickest way. */
export function launch(bundle: string, require: NodeJS.Require): void {
  try {
    restartForHugeInput();
  } catch {
    // The command itself reports a path that cannot be read, and can do without a restart that is refused.
  }
  runCachedScript(bundle, require);
}
