// Plain JavaScript, since it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/.package-lock.json")) execSync("npm ci", { stdio: "inherit" });
