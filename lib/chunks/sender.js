import { t as PACKAGE_NAME } from "./package.js";
// src/dsh/host/sender.ts
/** From this version of the log, a plugin's message names the plugin in its `kind`. Before it, that breaks the log. */
const FIRST_LOG_WITH_PLUGIN_KINDS = 4;
function senderIn(logVersion = 0) {
	return logVersion >= FIRST_LOG_WITH_PLUGIN_KINDS ? { kind: `plugin:${PACKAGE_NAME}` } : {
		kind: "plugin",
		plugin: PACKAGE_NAME
	};
}
function isOurs(source) {
	return source.plugin === PACKAGE_NAME || source.kind === `plugin:${PACKAGE_NAME}`;
}
export { senderIn as n, isOurs as t };
