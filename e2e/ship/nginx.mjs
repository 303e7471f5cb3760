// A real nginx for the length of a test.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, until } from '../harness/browser.mjs';
import { listens, stopProcess } from '../harness/server.mjs';

/**
 * `site` is what a file in conf.d would hold. Both logs are on, and the connections are limited, as in Debian's
 * nginx.conf. Returns a function that reads the logs.
 */
export async function startNginx(t, site, port, { connections = 768 } = {}) {
  const folder = scratchFolder(t);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  const log = join(folder, 'log');
  // One process, since the tests' namespace has one user only.
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; user root; pid ${folder}/pid; error_log ${log};
    events { worker_connections ${connections}; }
    http { include /etc/nginx/mime.types; access_log ${log}; ${paths.join(' ')}\n${site} }`);
  const nginx = spawn('nginx', ['-c', join(folder, 'nginx.conf'), '-e', 'stderr'], { stdio: 'inherit' });
  t.after(() => stopProcess(nginx));
  await until('nginx listens', () => listens(port, '127.0.0.1'));
  return () => readFileSync(log, 'utf8');
}
