// Runs `deploy/nginx.conf` as it is, but for its addresses and its folder.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

export async function nginxCommand({ folder, site, port, instances }) {
  let config = await readFile("deploy/nginx.conf", "utf8");
  for (const [deployed, here] of [
    ["listen 80;", `listen 127.0.0.1:${port};`],
    ["server 127.0.0.1:7823", `server 127.0.0.1:${instances[0].port}`],
    ["server 127.0.0.1:7824", `server 127.0.0.1:${instances[1].port}`],
    ["/var/www/quadrille;", `"${site}";`],
  ]) {
    if (!config.includes(deployed)) throw new Error(`deploy/nginx.conf has no "${deployed}"`);
    config = config.replace(deployed, here);
  }
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path scratch;`);
  const main = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(" ")}\n${config} }`;
  await writeFile(join(folder, "nginx.conf"), main);
  return [process.env.NGINX ?? "/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"];
}
