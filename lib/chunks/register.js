import { r as SearchError } from "./limits.js";
import { n as originOf } from "./bundle.js";
import { t as abortable } from "./time.js";
import { r as messageOf } from "./plain.js";
import { t as PACKAGE_NAME } from "./package.js";
import { WebError } from "@deepseek-ai/dsh-web";
// src/dsh/provider.ts
/** It has no `ready()`, and stays available without a key: only an error from `search` can tell the agent what to do. */
function providerOf(row, id, selection, available = () => true) {
	return {
		id,
		available,
		async search(request, caller) {
			const signal = AbortSignal.any(caller ? [caller, row.signal] : [row.signal]);
			try {
				const origin = originOf(row);
				return await abortable(import("./serve2.js").then(({ serve }) => serve(row, origin, selection, request, signal)), signal);
			} catch (error) {
				if (signal.aborted) throw new WebError(`Web search was aborted${caller?.aborted ? " by its caller" : ", since its plugin was unloaded"}. Search again if it is still needed.`, "WEB_ABORTED");
				throw new WebError(messageOf(error), error instanceof SearchError && error.lacksKeys ? "WEB_PROVIDER_CREDENTIAL_MISSING" : "WEB_PROVIDER_ERROR");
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
