import { r as SPECS } from "./specs.js";
import { createHash } from "node:crypto";
// src/config/keys.ts
/** Enough to notice that a key has changed, and of no use in finding it. */
const DIGEST_CHARS = 8;
/** Scheme, host and port: what a key is given for. Another path on the same server needs no new key. */
function addressOf({ baseURL, spec }) {
	return URL.parse(baseURL ?? (spec && SPECS[spec].baseURL) ?? "")?.origin;
}
/** The keys of a pool, which commas or line breaks separate. */
function splitKeys(pool) {
	const keys = pool.split(/[,，\n]/).map((key) => key.trim());
	return [...new Set(keys.filter(Boolean))];
}
function digestOf(keys) {
	return createHash("sha256").update(keys.join()).digest("hex").slice(0, DIGEST_CHARS);
}
/**
* The rule for an engine that the YAML describes as `written` and that the page's `change` makes `edited`.
* The YAML's key is for the YAML's address. A key given on the page is for the address in its `keyFor`.
*/
function keyRuleOf(written, change, edited) {
	const address = addressOf(edited);
	const isGivenHere = change.keyFor === address;
	if (change.apiKeyEnv && isGivenHere) return { apiKeyEnv: edited.apiKeyEnv };
	const { apiKey, apiKeyEnv } = written;
	const writtenAddress = addressOf(written);
	if (address === writtenAddress) return change.apiKeyEnv && !apiKey && !apiKeyEnv ? {
		apiKeyEnv: edited.apiKeyEnv,
		isForeign: true
	} : {
		apiKey,
		apiKeyEnv
	};
	if (!isGivenHere) return {
		apiKey,
		apiKeyEnv,
		isForeign: true
	};
	if (!writtenAddress) return {
		apiKey,
		apiKeyEnv
	};
	return {
		apiKey,
		apiKeyEnv,
		isForeign: true,
		allowedDigest: String(change.keyDigest)
	};
}
/** The keys that a rule names, whatever address they are for. */
async function lookUpKeys({ apiKey, apiKeyEnv }, origin) {
	if (apiKey) return splitKeys(apiKey);
	return apiKeyEnv ? splitKeys(await origin.key(apiKeyEnv) ?? "") : [];
}
async function resolveKeys(rule, origin) {
	const keys = await lookUpKeys(rule, origin);
	const isWithheld = keys.length > 0 && rule.isForeign === true && rule.allowedDigest !== digestOf(keys);
	return {
		keys: isWithheld ? [] : keys,
		isWithheld
	};
}
export { resolveKeys as a, lookUpKeys as i, digestOf as n, splitKeys as o, keyRuleOf as r, addressOf as t };
