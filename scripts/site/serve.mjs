// Serves dist/ on the port asked for, or on a free one if that is taken.
import { host } from "./host.mjs";

const port = Number(process.env.PORT ?? 8080);
const { url } = await host(() => "dist", port).catch(() => host(() => "dist"));
console.log(`Ninefold is at ${url} (Ctrl+C stops it)`);
