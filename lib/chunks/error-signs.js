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
function codeOfStatus(status) {
	if (status === 401 || status === 403) return "key-refused";
	if (status === 402) return "no-balance";
	if (status === 429) return "rate-limited";
	return status === 408 || status >= 499 ? "server-error" : "request-rejected";
}
export { STATUSLESS_SIGNS as n, codeOfStatus as r, ERROR_SIGNS as t };
