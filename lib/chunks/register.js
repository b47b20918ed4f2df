import { r as originOf } from "./bundle.js";
import { r as messageOf } from "./sanitize.js";
import { t as PACKAGE_NAME } from "./package.js";
import { t as untilStopped } from "./stop.js";
import { n as anySignal, t as abortable } from "./cancel.js";
import { t as SearchError } from "./errors2.js";
import { WebError } from "@deepseek-ai/dsh-web";
// src/dsh/provider.ts
async function upgradeSettings(row) {
	const { storeUpgrade } = await import("./save2.js");
	await storeUpgrade(row);
}
function abortedError(byCaller) {
	return new WebError(`Web search was aborted${byCaller ? " by its caller" : ", since its plugin was unloaded"}. Search again if it is still needed.`, "WEB_ABORTED");
}
function failedError(error) {
	const lacksKeys = error instanceof SearchError && error.lacksKeys;
	return new WebError(messageOf(error), lacksKeys ? "WEB_PROVIDER_CREDENTIAL_MISSING" : "WEB_PROVIDER_ERROR");
}
/**
* A provider for the host's `web_search`. It has no `ready()`, and stays available without a key, because only an
* error from `search` can tell the agent what to do.
*/
function providerOf(row, id, selection, available = () => true) {
	return {
		id,
		available,
		async search(request, caller) {
			try {
				return await untilStopped(caller, "The search was stopped.", (stop) => {
					const job = {
						origin: originOf(row),
						selection,
						request,
						signal: anySignal(stop, row.signal)
					};
					const result = Promise.all([import("./serve2.js"), upgradeSettings(row)]).then(([{ serve }]) => serve(row, job));
					return abortable(result, job.signal);
				});
			} catch (error) {
				const byCaller = caller?.aborted === true;
				throw byCaller || row.signal.aborted ? abortedError(byCaller) : failedError(error);
			}
		}
	};
}
// src/dsh/register.ts
/**
* For use inside `ctx.inject(['web'], …)`. Rows do not export `inject`: when `web` restarts, such a row comes back
* with its boot-time config. The price is that the host swallows errors here, and its logger prints nothing.
*/
function register(scope, provider) {
	try {
		return scope.web.registerSearchProvider(provider);
	} catch (error) {
		console.error(`${PACKAGE_NAME}: ${messageOf(error)}. Remove the other plugin that provides "${provider.id}".`);
		return () => void 0;
	}
}
export { providerOf as n, register as t };
