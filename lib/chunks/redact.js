import { t as escapeMarkup } from "./escape.js";
import { a as phrase, i as oneLine } from "./sanitize.js";
// src/text/redact.ts
const MASK = "[key]";
/** A shorter key may well be a word or a number of the answer. */
const MIN_SECRET_LENGTH = 8;
/** Local servers take any key, and their manuals suggest a name such as `lm-studio` or `not-needed`. */
const PLAIN_NAME = /^[a-z]+([-_.][a-z]+)?$/;
const MAX_PLAIN_NAME_LENGTH = 12;
/** Random letters soon give five consonants in a row, and words do not. */
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{5}/;
const CREDENTIAL_WORD = /key|token|secret|passw|auth(?!or)|credential|signature|^(sk|sig|pwd?)\b/i;
/** Vendors echo a key with its middle starred out. */
const PARTLY_MASKED = /(?<![\w-])[\w-]{2,64}\*{3,}[\w-]{0,64}/g;
/** A parameter's value of this form is taken for a key, whatever the parameter is called. */
const LOOKS_RANDOM = /^sk-|^(?=.*\d)(?=.*[a-z])[\w.~+/=-]{20,}$/i;
const QUOTED_CHARS = 200;
/** Keys are hidden before the text is cut, so that no part of one is left at the cut. */
const REDACTED_CHARS = 4e3;
/** Whether a key can be told from ordinary text. Masking any other key would spoil real URLs, titles and quotes. */
function isDistinctive(key) {
	if (key.length < MIN_SECRET_LENGTH) return false;
	return !(key.length <= MAX_PLAIN_NAME_LENGTH && PLAIN_NAME.test(key) && !UNPRONOUNCEABLE.test(key)) || CREDENTIAL_WORD.test(key);
}
function redactText(text, keys) {
	const longestFirst = keys.filter(isDistinctive).toSorted((a, b) => b.length - a.length);
	let masked = text;
	for (const key of longestFirst) masked = masked.replaceAll(key, MASK).replaceAll(encodeURIComponent(key), MASK);
	return masked;
}
/** A copy of JSON data with the keys hidden in every string. */
function redact(data, keys) {
	if (keys.length === 0) return JSON.parse(JSON.stringify(data));
	return JSON.parse(JSON.stringify(data), (_, value) => typeof value === "string" ? redactText(value, keys) : value);
}
/** Whether a key was taken out of this URL. It is then no longer the URL that was cited, and must not be opened. */
function wasRedacted(url) {
	return url.includes(MASK) || url.includes(encodeURIComponent(MASK));
}
/** For what a vendor says in an error, where keys do get repeated: short, plain and half-hidden ones go too. */
function redactError(text, keys) {
	let masked = redactText(text, keys);
	for (const key of keys) {
		const asWholeWord = new RegExp(`(?<!\\w)${key.replace(/\W/g, "\\$&")}(?!\\w)`, "g");
		masked = masked.replace(asWholeWord, MASK);
	}
	return masked.replace(PARTLY_MASKED, MASK);
}
/** A vendor's words as one short line that holds no key, markup or closing quotation mark. */
function quotable(text, keys) {
	if (!text) return void 0;
	const keyless = redactError(oneLine(text.slice(0, REDACTED_CHARS)), keys);
	return phrase(escapeMarkup(keyless).replaceAll("\"", "'"), QUOTED_CHARS);
}
function isKeyParameter(name, value) {
	return value !== "" && (CREDENTIAL_WORD.test(name) || LOOKS_RANDOM.test(value));
}
/** An engine's keys, and those in its address: some gateways take theirs as `?key=…`. */
function secretsOf(engine) {
	const inAddress = [...URL.parse(engine.baseURL)?.searchParams ?? []].filter(([name, value]) => isKeyParameter(name, value)).map(([, value]) => value);
	return [...engine.keys, ...inAddress];
}
/** An API address that is safe to print. Parameters that are no keys, such as `api-version`, stay. */
function redactAddress(address, keys = []) {
	return redactText(address.replace(/(?<=[?&])([^=&#]*)=([^&#]*)/g, (pair, name, value) => isKeyParameter(name, value) || keys.includes(value) ? `${name}=${MASK}` : pair), keys);
}
export { secretsOf as a, redactError as i, redact as n, wasRedacted as o, redactAddress as r, quotable as t };
