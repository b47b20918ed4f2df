import { o as seconds, t as counted } from "./sanitize.js";
// src/messages/conversation.ts
/** How each engine's line of `/search-check` starts. Conversations store these lines, and the card reads them back. */
const CHECK_STATES = {
	en: {
		pass: "PASS",
		fail: "FAIL",
		wait: "WAIT"
	},
	zh: {
		pass: "通过",
		fail: "未通过",
		wait: "等待"
	}
};
const CONVERSATION_WORDS = {
	en: {
		/** dsh cuts this at 120 characters. */
		sentBack: (count) => `${counted(count, "citation")} failed the check. The agent answers again.`,
		inSettings: (remedy) => `Settings → Web search: ${remedy}`,
		aboutEngine: (engine, words) => `${engine}: ${words}`,
		checkDescription: "Check that each web search engine really searches",
		checkHint: "engine, or nothing for all",
		waiting: (engine, stage, ms, limitMs) => `${CHECK_STATES.en.wait}  ${engine}  ${stage}… ${Math.floor(ms / 1e3)} s of at most ${Math.round(limitMs / 1e3)}`,
		passed: (engine, ms, proven, counts) => `${CHECK_STATES.en.pass}  ${engine}  ${seconds(ms)}  ${proven ? "proof" : "no proof"} of a search  ` + counts.map(([label, count]) => `${count} ${label}`).join(", "),
		failed: (engine, cause, remedy) => `${CHECK_STATES.en.fail}  ${engine}  ${cause}. Fix: open Settings → Web search. ${remedy}`,
		checkStopped: "The check was stopped.",
		noSuchEngine: (ids) => `There is no engine of that name. In use: ${ids.join(", ")}.`,
		otherProvider: (provider) => `web_search is served by "${provider}", not by this plugin. Settings → Web search says how to change that.`,
		wrongSettings: (problems) => `A setting is wrong:\n${problems}`,
		unknownSetting: "A setting is not known, and has no effect. Settings → Web search says which.",
		fellBack: "The first engine gave no result, so another one answered."
	},
	zh: {
		sentBack: (count) => `有 ${count} 处引用站不住脚，已要求智能体重新回答。`,
		inSettings: (remedy) => `设置 → 联网搜索：${remedy}`,
		aboutEngine: (engine, words) => `${engine}：${words}`,
		checkDescription: "检查各个搜索引擎是否真的联网搜索",
		checkHint: "引擎名称，留空则检查全部",
		waiting: (engine, stage, ms, limitMs) => `${CHECK_STATES.zh.wait}  ${engine}  ${stage}…已等待 ${Math.floor(ms / 1e3)} 秒，最多 ${Math.round(limitMs / 1e3)} 秒`,
		passed: (engine, ms, proven, counts) => `${CHECK_STATES.zh.pass}  ${engine}  用时 ${(ms / 1e3).toFixed(1)} 秒，${proven ? "有" : "没有"}联网搜索的证据。来源：` + counts.map(([label, count]) => `${label} ${count} 个`).join("，"),
		failed: (engine, cause, remedy) => `${CHECK_STATES.zh.fail}  ${engine}  ${cause}。打开“设置 → 联网搜索”，${remedy}`,
		checkStopped: "检查已中止。",
		noSuchEngine: (ids) => `没有这个名称的引擎。正在使用的有：${ids.join("、")}。`,
		otherProvider: (provider) => `web_search 目前由“${provider}”提供，而不是本插件。更改方法见“设置 → 联网搜索”。`,
		wrongSettings: (problems) => `设置有误：\n${problems}`,
		unknownSetting: "有无法识别的设置，它不起作用。详见“设置 → 联网搜索”。",
		fellBack: "排在前面的引擎没有给出结果，已改由后备引擎回答。"
	}
};
export { CONVERSATION_WORDS as t };
