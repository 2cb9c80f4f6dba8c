// Serves the host's page, the built system and the sockets, on loopback only.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { coreIcon } from "./icons.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

function foldersFor(system) {
  return Object.entries({
    [`/systems/${system.manifest.id}/`]: join(system.folder, sep),
    "/host/": here("../"),
    "/templates/": here("../templates/"),
    "/vendor/handlebars/": here("../../../node_modules/handlebars/dist/"),
    "/vendor/fontawesome/": here("../../../node_modules/@fortawesome/fontawesome-free/"),
    "/vendor/signika/": here("../../../node_modules/@fontsource/signika/"),
  });
}

async function contentAt(folders, path) {
  const [prefix, folder] = folders.find(([start]) => path.startsWith(start)) ?? [];
  if (!folder) return coreIcon(path);
  const file = join(folder, decodeURIComponent(path.slice(prefix.length)));
  return file.startsWith(folder) ? readFile(file) : undefined;
}

/** `worlds` holds a World for each core that is served. */
export async function serve({ system, worlds, port = 0 }) {
  const folders = foldersFor(system);
  const isLocal = ({ headers }) =>
    [`http://${headers.host}`, headers.origin].every(
      (url) => !url || /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/.test(url),
    );
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname === "/" ? "/host/index.html" : pathname;
    const content = isLocal(request) && (await contentAt(folders, path).catch(() => undefined));
    if (content) response.writeHead(200, { "content-type": MEDIA_TYPES[extname(path)] ?? "text/plain" }).end(content);
    else response.writeHead(404).end("Not found");
  });
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }) => isLocal(req) });
  sockets.on("connection", (socket, request) => {
    const query = new URL(request.url, "http://localhost").searchParams;
    const world = worlds[query.get("core")];
    if (world) world.connect(socket, query.get("user"), query.get("page"));
    else socket.close(1008, `Core ${query.get("core")} is not served here`);
  });
  server.listen(port, "127.0.0.1");
  await once(sockets, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
