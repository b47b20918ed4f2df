// src/dsh/conversation/check-runs.ts
/** A run that has ended stays: the page may ask before its outcome arrives, and would take it for a lost one. */
const runsByHost = /* @__PURE__ */ new WeakMap();
function startCheckRun({ host }, commandId) {
	const run = {
		stopper: new AbortController(),
		textSoFar: () => ""
	};
	runsByHost.set(host, (runsByHost.get(host) ?? /* @__PURE__ */ new Map()).set(commandId, run));
	return run;
}
function checkRunOf({ host }, commandId) {
	return runsByHost.get(host)?.get(commandId);
}
export { startCheckRun as n, checkRunOf as t };
