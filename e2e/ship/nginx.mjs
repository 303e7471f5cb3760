// A real nginx for the length of a test.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, until } from '../harness/browser.mjs';
import { listens, stopProcess } from '../harness/server.mjs';

/** `site` is what a file in conf.d would hold. */
export async function startNginx(t, site, port) {
  const folder = scratchFolder(t);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  // One process, since the tests' namespace has one user only.
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; user root; pid ${folder}/pid;
    events { worker_connections 4096; }
    http { include /etc/nginx/mime.types; access_log off; ${paths.join(' ')}\n${site} }`);
  const nginx = spawn('nginx', ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'errors')], { stdio: 'inherit' });
  t.after(() => stopProcess(nginx));
  await until('nginx listens', () => listens(port, '127.0.0.1'));
}
