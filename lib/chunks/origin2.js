import { t as fromEnvironment } from "./environment.js";
import { n as fromPatchFile } from "./patches.js";
import { s as STANDALONE_TIMEOUT_MS } from "./schemas.js";
import { r as isRecord } from "./values.js";
import { t as UsageError } from "./errors.js";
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
	const origin = withVerifiedRow(await namedOrigin(flags, env), (row) => hasTimeout(row) ? row : {
		...row,
		timeoutMs
	});
	return flags.judge ? withJudge(origin, flags.judge, "auto") : origin;
}
/** The flag takes the place of all that the settings say under `claims`, so that no other key goes to its address. */
async function withJudge(origin, named, judge) {
	const { apiKeyEnv } = named;
	if (apiKeyEnv && !(await origin.key(apiKeyEnv))?.trim()) throw new UsageError(`--judge needs the vendor's key in ${apiKeyEnv}, which is not set.`);
	return withVerifiedRow(origin, (row) => ({
		...row,
		claims: {
			judge,
			...named
		}
	}));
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
export { withVerifiedRow as a, withJudge as i, printNotices as n, selectionOf as r, originOf as t };
