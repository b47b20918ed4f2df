import { t as counted } from "./sanitize.js";
import { t as describeFailure } from "./failures.js";
import { t as word } from "./wording.js";
// src/messages/judge.ts
const CAUSES = {
	en: {
		"no-verdict": "its reply had no usable verdict for them",
		"out-of-time": "time ran out, or the check was stopped",
		"analysis-failed": "an internal error",
		"too-many-sentences": ({ limit }) => `it reads only the first ${limit} sentences of a document`,
		"context-cut": ({ tokens }) => `the server cut the request to ${tokens} tokens. Give the model a context of 32768 tokens (for Ollama, set OLLAMA_CONTEXT_LENGTH)`
	},
	zh: {
		"no-verdict": "模型的回复中没有可用的判断",
		"out-of-time": "时间已用尽，或核查被中止",
		"analysis-failed": "内部错误",
		"too-many-sentences": ({ limit }) => `模型只阅读文档的前 ${limit} 句`,
		"context-cut": ({ tokens }) => `服务器把请求截短到了 ${tokens} 个 token。请把模型的上下文设为 32768（Ollama 请设置 OLLAMA_CONTEXT_LENGTH）`
	}
};
/** A phrase with no full stop. */
function describeJudgeFailure(failure, language) {
	if (Object.hasOwn(CAUSES[language], failure.code)) return word(CAUSES[language], failure);
	return describeFailure({
		...failure,
		engine: ""
	}, language);
}
/** Such as "Model judge: deepseek-flash (1 request, 9,120 tokens in, 310 out)." */
function describeJudge(usage, language = "en") {
	const { model, requests, wroteText } = usage;
	const [input, output] = [usage.inputTokens, usage.outputTokens].map((count) => count?.toLocaleString("en-US"));
	if (language === "zh") {
		const used = [
			`${requests} 次请求`,
			input && `输入 ${input} token`,
			output && `输出 ${output} token`
		];
		return `判定所用模型：${model}${wroteText ? "（即撰写这条回答的模型）" : ""}，${used.filter(Boolean).join("，")}。`;
	}
	const used = [
		counted(requests, "request"),
		input && `${input} tokens in`,
		output && `${output} out`
	];
	return `Model judge: ${model}${wroteText ? ", which also wrote this reply" : ""} (${used.filter(Boolean).join(", ")}).`;
}
export { describeJudgeFailure as n, describeJudge as t };
