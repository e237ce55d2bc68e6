import { join } from 'node:path';
import { isatty } from 'node:tty';
import { runLit } from '../lit/runner/command.ts';
import { processIo, showsColor } from './process-io.ts';

runLit(process.argv.slice(2), {
  io: processIo(),
  display: { isTerminal: isatty(1) && process.env.TERM !== 'dumb', color: showsColor(1) },
  workerScript: join(__dirname, 'lit-worker.js'),
}).then((exitCode) => {
  process.exitCode = exitCode;
});
