import { n as STATUSLESS_SIGNS, r as codeOfStatus, t as ERROR_SIGNS } from "./error-signs.js";
import { t as EngineError } from "./errors3.js";
import { a as text, i as number, r as maybe, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/classify-error.ts
/** The signs are looked for in this much of a message. */
const SEARCHED_CHARS = 1e3;
const code = z.union([z.string(), z.number()]).optional().catch(void 0);
/** The fields that vendors put into an error, all in one shape. */
const VendorError = z.object({
	code,
	type: text,
	status: code,
	message: text,
	msg: text,
	retry_after_seconds: number,
	reset_seconds: number,
	metadata: maybe({
		raw: text,
		flagged_input: text
	}),
	details: list({
		reason: text,
		retryDelay: text,
		violations: list({
			quotaId: text,
			quotaValue: text
		})
	})
}).catch({ details: [] });
const Body = maybe({
	error: z.unknown().optional(),
	detail: z.unknown().optional(),
	log_id: text,
	type: text,
	code,
	success: z.unknown().optional()
});
function errorStatus(value) {
	const status = Number(value);
	return status >= 400 && status <= 599 ? status : void 0;
}
/** The error's codes and its message as one text, in which signs are looked for. */
function wordsOf(error, said) {
	const reasons = error.details.map(({ reason }) => reason);
	const quotas = error.details.flatMap(({ violations }) => violations).map(({ quotaId, quotaValue }) => `${quotaId} quotaValue=${quotaValue}`);
	return [
		error.code,
		error.type,
		error.status,
		...reasons,
		...quotas,
		said?.slice(0, SEARCHED_CHARS)
	].join(" ");
}
function codeOfWords(signs, words) {
	return signs.find(({ pattern }) => pattern.test(words))?.code;
}
function classify(error, words, status) {
	if (error.metadata?.flagged_input !== void 0) return "query-refused";
	const byWords = codeOfWords(ERROR_SIGNS, words);
	if (byWords) return byWords;
	return status ? codeOfStatus(status) : codeOfWords(STATUSLESS_SIGNS, words) ?? "server-error";
}
function waitInBody(error) {
	const retryDelay = error.details.find((detail) => detail.retryDelay)?.retryDelay;
	const seconds = error.retry_after_seconds ?? error.reset_seconds ?? Number.parseFloat(retryDelay ?? "");
	return seconds >= 0 ? seconds * 1e3 : void 0;
}
/** The error in a body or a stream event, whatever the HTTP status says. */
function errorIn(value, head, ownCode) {
	const body = Body.parse(value);
	const nested = body?.error || Body.parse(body?.detail)?.error;
	const saysItFailed = body?.type === "error" || body?.success === false || errorStatus(body?.code) !== void 0;
	if (head.status < 400 && !nested && !saysItFailed) return void 0;
	const error = VendorError.parse(typeof nested === "object" ? nested : value);
	const said = [
		nested,
		error.metadata?.raw,
		error.message,
		error.msg,
		body?.detail,
		value
	].find((message) => typeof message === "string");
	const innerStatus = errorStatus(error.code) ?? errorStatus(error.status);
	const status = errorStatus(head.status) ?? innerStatus;
	const retryAfterMs = head.retryAfterMs ?? waitInBody(error);
	const found = ownCode?.({
		status,
		vendorCode: String(error.code ?? ""),
		retryAfterMs
	}) ?? classify(error, wordsOf(error, said), status);
	return new EngineError({
		code: found,
		status: head.status,
		innerStatus: head.status < 400 ? innerStatus : void 0,
		said: found === "keyless-spent" ? void 0 : said,
		logId: body?.log_id,
		retryAfterMs
	});
}
export { errorIn as t };
