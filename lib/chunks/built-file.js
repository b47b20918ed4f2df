import { t as PACKAGE_NAME } from "./package.js";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
// src/analyse/built-file.ts
/** The path of a file in lib/. It is the same from a bundled chunk as from src/. */
function builtFile(name) {
	const manifest = createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`);
	return join(dirname(manifest), "lib", name);
}
export { builtFile as t };
