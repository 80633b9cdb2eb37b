// A pretend machine for the shell scripts: a copy of them, and a PATH of stand-in commands that only record
// how they were called.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, runProgram, scratchFolder } from './programs.js';

const LOCK_FILE = 'tests/package-lock.json';
const COPIED = ['.ci', 'deploy', 'tests/run.sh', 'tests/support', 'tests/package.json', LOCK_FILE];
const REAL_COMMANDS =
  'bash env dirname basename readlink getconf mktemp mkdir rm cp cmp grep timeout cat find sort sed xargs';
const REAL_PATHS = execFileSync('bash', ['-c', `type -P ${REAL_COMMANDS}`], { encoding: 'utf8' }).trim();

/**
 * A machine that has everything but the `missing` packages and commands. `commands` gives the shell code of
 * further or different stand-ins.
 */
export function pretendMachine({ uid = 0, missing = [], commands = {} } = {}) {
  const folder = scratchFolder();
  const [bin, checkout, calls] = ['bin', 'a checkout', 'calls'].map((name) => join(folder, name));
  const write = (file, text) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: 0o755 });
  };
  const failIfMissing = `for name; do case " ${missing.join(' ')} " in *" $name "*) exit 1;; esac; done`;
  const standIns = {
    cc: '', make: '', cmake: '', esbuild: '', shellcheck: '', 'apt-get': '', sudo: '"$@"',
    clang: '', 'wasm-ld': '', systemctl: '', renice: '',
    id: `echo ${uid}`,
    npm: 'mkdir -p node_modules',
    node: `exec '${process.execPath}' "$@"`,
    'pkg-config': failIfMissing,
    'dpkg-query': `${failIfMissing}; echo installed`,
    ...commands,
  };

  write(calls, '');
  for (const [name, code] of Object.entries(standIns).filter(([name]) => !missing.includes(name))) {
    write(join(bin, name), `#!/bin/sh\necho "${name} $*" >>'${calls}'\n${code}\n`);
  }
  for (const real of REAL_PATHS.split('\n')) symlinkSync(real, join(bin, real.split('/').at(-1)));
  for (const part of COPIED) cpSync(join(ROOT, part), join(checkout, part), { recursive: true });
  write(join(checkout, 'build/bin/gemrace-server'), `#!/bin/sh\nprintf '%s\\n' "$PWD" "$GEMRACE_DB" "$@"\n`);

  return {
    folder,
    checkout,
    write: (file, text) => write(join(checkout, file), text),
    callsTo: (name) => readFileSync(calls, 'utf8').split('\n').filter((line) => line.startsWith(`${name} `)),
    run(script, args = [], env = {}) {
      const own = { PATH: bin, CC: undefined, NODE_TEST_CONTEXT: undefined, ...env };
      return runProgram(join(checkout, script), args, { cwd: folder, env: own });
    },
  };
}
