import { t as fromEnvironment } from "./environment.js";
import { n as fromPatchFile } from "./patches.js";
import { u as STANDALONE_TIMEOUT_MS } from "./rows.js";
import { r as isRecord } from "./values.js";
// src/cli/origin.ts
/** `timeoutMs` in any of the spellings that the settings accept. */
const TIMEOUT_NAME = /^timeout.?ms$/i;
/** The YAML parser is loaded only where a file is named. */
async function namedOrigin({ config, dsh }, env) {
	if (dsh !== void 0) return (await import("./profile.js")).readProfile(dsh, env);
	if (config !== void 0) return fromPatchFile((await import("./yaml-file.js")).readYaml(config), env);
	return fromEnvironment(env);
}
/** The one source of settings that the flags name, with a default for `timeoutMs`. */
async function originOf(flags, env, timeoutMs = STANDALONE_TIMEOUT_MS) {
	const hasTimeout = (row) => Object.entries(row).some(([name, value]) => value && TIMEOUT_NAME.test(name));
	return withVerifiedRow(await namedOrigin(flags, env), (row) => hasTimeout(row) ? row : {
		...row,
		timeoutMs
	});
}
/** A copy of the settings in which the `web-search-verified` row is changed. */
function withVerifiedRow(origin, change) {
	const row = origin.rows["web-search-verified"] ?? {};
	return isRecord(row) ? {
		...origin,
		rows: {
			...origin.rows,
			"web-search-verified": change(row)
		}
	} : origin;
}
/** `--engine` also takes an engine's provider id in dsh, which is `verified:<id>`. */
function selectionOf(engine) {
	return engine === void 0 ? { by: "order" } : {
		by: "engine",
		id: engine.replace(/^\s*verified:/i, "")
	};
}
/** Tells of mistyped settings. */
function printNotices(notices, terminal) {
	for (const { message } of notices) terminal.printError(`Warning: ${message}`);
}
export { withVerifiedRow as i, printNotices as n, selectionOf as r, originOf as t };
