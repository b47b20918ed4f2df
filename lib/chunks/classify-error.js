import { t as EngineError } from "./errors3.js";
import { a as text, i as number, r as maybe, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/error-signs.ts
/** Vendors use the same statuses for different failures, so their words come first. The first row that fits decides. */
const ERROR_SIGNS = [
	{
		code: "perplexity-chat-retired",
		pattern: /chat_completions_not_available/,
		example: "chat_completions_not_available"
	},
	{
		code: "region-not-served",
		pattern: /unsupported_country/,
		example: "unsupported_country_region_territory"
	},
	{
		code: "region-not-served",
		pattern: /location is not supported/i,
		example: "User location is not supported"
	},
	{
		code: "query-refused",
		pattern: /requires moderation|input was flagged/i,
		example: "Your input was flagged for \"x\""
	},
	{
		code: "query-refused",
		pattern: /content[_ ](filter|policy|management policy)/i,
		example: "content_policy_violation"
	},
	{
		code: "query-refused",
		pattern: /violating our usage polic/i,
		example: "potentially violating our usage policy"
	},
	{
		code: "query-refused",
		pattern: /data_?inspection_?failed/i,
		example: "data_inspection_failed"
	},
	{
		code: "query-refused",
		pattern: /Sensitive_?(Content|words)_?Detected/i,
		example: "InputTextSensitiveContentDetected"
	},
	{
		code: "query-refused",
		pattern: /Content Exists Risk/i,
		example: "Content Exists Risk"
	},
	{
		code: "query-refused",
		pattern: /敏感(内容|词|信息)/,
		example: "输入或生成内容可能包含不安全或敏感内容"
	},
	{
		code: "no-balance",
		pattern: /PerDay/,
		example: "RESOURCE_EXHAUSTED GenerateRequestsPerDayPerProject"
	},
	{
		code: "no-balance",
		pattern: /quotaValue=0\b|limit: 0\b/,
		example: "RESOURCE_EXHAUSTED quotaValue=0"
	},
	{
		code: "rate-limited",
		pattern: /RESOURCE_EXHAUSTED/,
		example: "RESOURCE_EXHAUSTED Check your billing details"
	},
	{
		code: "rate-limited",
		pattern: /model_cooldown|cooling down/,
		example: "All credentials are cooling down"
	},
	{
		code: "keyless-spent",
		pattern: /cap_reached/,
		example: "daily_cap_reached"
	},
	{
		code: "no-balance",
		pattern: /insufficient[_ ](user_)?(quota|balance|credits|funds)/i,
		example: "insufficient_quota"
	},
	{
		code: "no-balance",
		pattern: /billing_(error|hard_limit)/i,
		example: "billing_hard_limit_reached"
	},
	{
		code: "no-balance",
		pattern: /QUOTA_LIMITED/i,
		example: "QUOTA_LIMITED"
	},
	{
		code: "no-balance",
		pattern: /credit balance|spending limit/i,
		example: "Your credit balance is too low"
	},
	{
		code: "no-balance",
		pattern: /(any|no|available) credits/i,
		example: "Your team does not have any credits"
	},
	{
		code: "no-balance",
		pattern: /Arrearage|account_?overdue/i,
		example: "AccountOverdueError"
	},
	{
		code: "no-balance",
		pattern: /余额不足|额度(不足|已?用尽)|欠费/,
		example: "用户额度不足"
	},
	{
		code: "key-refused",
		pattern: /authentication_?error|UNAUTHENTICATED/i,
		example: "authentication_error"
	},
	{
		code: "key-refused",
		pattern: /(API_KEY|TOKEN)_INVALID/i,
		example: "SUBSCRIPTION_TOKEN_INVALID"
	},
	{
		code: "key-refused",
		pattern: /(incorrect|invalid|missing)[_ ]?(x-)?api[_ -]?key/i,
		example: "invalid x-api-key"
	},
	{
		code: "key-refused",
		pattern: /api key (not valid|expired)/i,
		example: "API key not valid"
	},
	{
		code: "key-refused",
		pattern: /invalid_iam_token|authentication error/i,
		example: "invalid_iam_token"
	},
	{
		code: "key-refused",
		pattern: /无效的?令牌|令牌(无效|已过期)/,
		example: "该令牌已过期"
	},
	{
		code: "request-rejected",
		pattern: /model_not_found|unknown provider for model/i,
		example: "model_not_found"
	},
	{
		code: "request-rejected",
		pattern: /no available channel|无可用渠道/i,
		example: "No available channel for model x"
	},
	{
		code: "rate-limited",
		pattern: /rate[_ ]limit|too[_ ]many[_ ]requests/i,
		example: "rate_limit_exceeded"
	}
];
/** Read only where there is no status to go by, as in mid-stream. Any other such error is taken to be passing. */
const STATUSLESS_SIGNS = [
	{
		code: "request-rejected",
		pattern: /invalid_?(request|prompt|argument|parameter)/i,
		example: "invalid_request_error"
	},
	{
		code: "request-rejected",
		pattern: /(not_found|permission)_error/i,
		example: "not_found_error"
	},
	{
		code: "request-rejected",
		pattern: /request_too_large|context_length/i,
		example: "context_length_exceeded"
	},
	{
		code: "request-rejected",
		pattern: /-3260[0-2]/,
		example: "-32602"
	}
];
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
function codeOfStatus(status) {
	if (status === 401 || status === 403) return "key-refused";
	if (status === 402) return "no-balance";
	if (status === 429) return "rate-limited";
	return status === 408 || status >= 499 ? "server-error" : "request-rejected";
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
