import { t as clock } from "./clock.js";
import { setMaxListeners } from "node:events";
// src/async/cancel.ts
/**
* Runs `work` with a signal that fires with `parent`, after `ms`, or when the work is over, whichever is first.
* So nothing that the work started outlives it.
*/
async function scoped(parent, ms, work) {
	parent?.throwIfAborted();
	const scope = new AbortController();
	const end = () => scope.abort(parent?.reason);
	const cancelTimer = ms === void 0 ? void 0 : clock.after(ms, end);
	setMaxListeners(0, scope.signal);
	parent?.addEventListener("abort", end);
	try {
		return await work(scope.signal);
	} finally {
		cancelTimer?.();
		parent?.removeEventListener("abort", end);
		end();
	}
}
/** Settles as `promise` does, or rejects as soon as the signal fires. */
function abortable(promise, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		signal.addEventListener("abort", abort);
		promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
		if (signal.aborted) abort();
	});
}
/** Fires with the first of the signals that are given. */
function anySignal(...signals) {
	return AbortSignal.any(signals.filter((signal) => signal !== void 0));
}
export { anySignal as n, scoped as r, abortable as t };
