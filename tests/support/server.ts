import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The real command, as a process of its own. */
export class AppServer {
  port = 0;
  url = '';
  lanUrl;
  process;
  flags;

  /** `folder` holds another build than this one. */
  constructor(flags = [], folder = '.') {
    this.folder = folder;
    this.flags = flags;
  }

  async start() {
    const args = ['build/twofour.js', '--port', String(this.port), ...this.flags];
    this.process = spawn(process.execPath, args, {
      cwd: this.folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let output = '';
    await new Promise((resolve, reject) => {
      this.process.stdout.on('data', (data) => (output += data).includes('Ctrl-C') && resolve());
      this.process.once('exit', (code) => reject(new Error(`The server exited with ${code}`)));
    });
    this.url = /https?:\/\/\S+/.exec(output)[0];
    this.lanUrl = /network: +(\S+)/.exec(output)?.[1];
    this.port = Number(new URL(this.url).port);
    return this;
  }

  async stop() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill('SIGKILL');
    await once(this.process, 'exit');
  }
}
