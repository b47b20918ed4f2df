import { n as linkTarget } from "./escape.js";
import { n as cut, t as counted } from "./sanitize.js";
import { n as describeJudgeFailure } from "./judge.js";
import { t as word } from "./wording.js";
// src/messages/warnings/agent.ts
const MAX_URL_CHARS = 200;
const NO_CITATIONS = {
	answer: "The answer cites no page, so nothing supports it.",
	search: "The search found no results.",
	document: "The input has no links, so nothing was checked."
};
/** The first few of `count` items, and how many were left out. */
function listed(items, count, separator = "; ") {
	const rest = count > items.length ? [`and ${count - items.length} more`] : [];
	return [...items, ...rest].join(separator);
}
function shortUrl(url) {
	return cut(linkTarget(url), MAX_URL_CHARS);
}
function linkPhrase({ url, status, reason, citedTitle }) {
	const citedAs = status === "mismatch" && citedTitle ? `, cited as "${citedTitle}"` : "";
	return `${shortUrl(url)} (${status}: ${reason}${citedAs})`;
}
function claimPhrase({ text, support, url, evidence, line }) {
	const sentence = line ? `line ${line}, "${text}"` : `"${text}"`;
	if (support === "conflict" && evidence) return `${sentence} (conflict: ${shortUrl(url)} says "${evidence}")`;
	return `${sentence} (${support}: ${shortUrl(url)} does not say it)`;
}
function examplesPhrase(examples, count) {
	return listed(examples.map(({ text, line }) => `${text} (line ${line})`), count, ", ");
}
function filterPhrase(include, exclude) {
	const only = include.length > 0 ? [`only ${include.join(", ")}`] : [];
	const not = exclude.length > 0 ? [`not ${exclude.join(", ")}`] : [];
	return [...only, ...not].join("; ");
}
/** What an agent or a terminal is told. Each message says what to do, where there is something to do. */
const AGENT_WARNINGS = {
	"no-search-proof": "Nothing in the reply proves that a search ran: the answer may come from the model's memory.",
	"no-citations": ({ of }) => NO_CITATIONS[of],
	"homepages-only": "Every source is a site's home page, which supports no particular claim.",
	"deadline": "Time ran out: this is what had arrived and been checked by then.",
	"stopped": "The check was stopped: this is what had been checked by then.",
	"truncated": "The engine's answer was cut off before its end, so it is not whole.",
	"nothing-checked": "No cited page could be read, so no citation is confirmed.",
	"model-judge-failed": ({ count, failure }) => `The model judge gave no verdict on ${counted(count, "sentence")}, so only words were compared there: ${describeJudgeFailure(failure, "en")}.`,
	"too-many-sentences": ({ count, limit }) => `Only the first ${limit} sentences were examined, and ${count} more were not. Split the document to check them.`,
	"links-dropped": ({ count, links }) => `Dropped ${counted(count, "link")}; do not cite: ${listed(links.map(linkPhrase), count)}`,
	"links-mismatched": ({ count, links }) => `The answer also links to ${counted(count, "page")} other than claimed; do not cite: ` + listed(links.map(linkPhrase), count),
	"claims-unsupported": ({ count, claims }) => `The cited pages do not support ${counted(count, "sentence")}; correct or leave out: ` + listed(claims.map(claimPhrase), count),
	"citations-without-links": ({ count, examples }) => `${counted(count, "citation")} without a link could not be checked: ${examplesPhrase(examples, count)}. Export the report again with its links: use the export to Markdown or Word, or copy it with its list of sources.`,
	"markers-without-entries": ({ count, examples }) => `${counted(count, "marker")} with no entry in a list of sources could not be checked: ${examplesPhrase(examples, count)}. Export the report again with its list of sources and their links.`,
	"network-limited": ({ count, total, proxied }) => `${count} of ${counted(total, "page")} could not be reached from this machine, so they are kept unconfirmed. ` + (proxied ? "Check that the proxy is running and can reach these sites." : "If this network needs a proxy, set the proxy setting or HTTPS_PROXY."),
	"keyless": ({ engine, host }) => `No key is set up, so the query was sent to ${engine} (${host}) anonymously. Set up an engine of your own to choose who receives queries.`,
	"older-than-asked": ({ count, from, pages }) => {
		const dated = pages.map(({ url, publishedAt }) => `${shortUrl(url)} (${publishedAt})`);
		return `This engine cannot filter by date, and gave ${counted(count, "page")} from before ${from}: ${listed(dated, count)}`;
	},
	"query-shortened": ({ sent }) => `The query was too long for this engine, which searched for: "${sent}"`,
	"upstream-failed": ({ engines }) => `There may be results after all, since engines behind this one failed: ${engines}`,
	"domains-filtered": ({ count }) => `The answer drew on ${counted(count, "page")} outside the domain filter. Those links were removed.`,
	"filter-left-nothing": ({ include, exclude, contradictory }) => contradictory ? `The domain filter left no source: no site passes both the settings' filter and the search's (${filterPhrase(include, exclude)}), so nothing was searched.` : `The domain filter (${filterPhrase(include, exclude)}) left no source. Widen it, or search with other words.`
};
// src/messages/warnings/person.ts
function inBrackets(value) {
	return value === void 0 ? "" : ` (${String(value)})`;
}
function inChineseBrackets(value, unit = "") {
	return value === void 0 ? "" : `（${String(value)}${unit}）`;
}
/** What a person reads on a card or in a report. */
const PERSON_WARNINGS = {
	en: {
		"no-search-proof": () => "Nothing proves that the model searched: the answer may come from its memory.",
		"no-citations": ({ of }) => of === "document" ? "There are no links, so nothing was checked." : "The search gave no page to cite.",
		"homepages-only": () => "Every source is a site's home page, which supports no particular sentence.",
		"deadline": () => "Time ran out: this is what had arrived and been checked by then.",
		"stopped": () => "The check was stopped: this is what had been checked by then.",
		"truncated": () => "The engine's answer was cut off before its end.",
		"nothing-checked": () => "No cited page could be read, so no citation is confirmed.",
		"model-judge-failed": ({ count, failure }) => `The model judge gave no verdict on some sentences${inBrackets(count)}, so only words were compared there` + (failure ? `: ${describeJudgeFailure(failure, "en")}.` : "."),
		"too-many-sentences": ({ count }) => `The text is too long, and its last sentences were not examined${inBrackets(count)}.`,
		"links-dropped": ({ count }) => `Dead or refused links were dropped${inBrackets(count)}.`,
		"links-mismatched": ({ count }) => `Some links lead to another page than the answer says${inBrackets(count)}.`,
		"claims-unsupported": ({ count }) => `Some sentences are not supported by the pages that they cite${inBrackets(count)}.`,
		"citations-without-links": ({ count }) => `Citations without a link could not be checked${inBrackets(count)}. Export the report again with its links.`,
		"markers-without-entries": ({ count }) => `Markers with no entry in a list of sources could not be checked${inBrackets(count)}. Export the report again with that list.`,
		"network-limited": ({ count, proxied }) => `Many pages could not be reached from this machine, and are unconfirmed${inBrackets(count)}. ` + (proxied ? "Check that the proxy is running." : "This network may need a proxy."),
		"keyless": ({ host }) => `No key is set up, so the query went to a public engine anonymously${inBrackets(host)}. Add an engine to choose who receives your queries.`,
		"older-than-asked": ({ count }) => `This engine cannot filter by date, and some pages are older than was asked for${inBrackets(count)}.`,
		"query-shortened": () => "The query was too long for this engine, and was shortened.",
		"upstream-failed": () => "There may be results after all, since engines behind this one failed.",
		"domains-filtered": ({ count }) => `Links outside the domain filter were removed from the answer${inBrackets(count)}.`,
		"filter-left-nothing": () => "The domain filter left no source."
	},
	zh: {
		"no-search-proof": () => "没有证据表明模型真的搜索过，回答可能只是凭记忆写的。",
		"no-citations": ({ of }) => of === "document" ? "文中没有链接，因此未核查任何内容。" : "这次搜索没有可引用的页面。",
		"homepages-only": () => "所有来源都只是网站首页，无法支持具体的说法。",
		"deadline": () => "时间已用尽，以下是届时已收到并核查的内容。",
		"stopped": () => "核查已中止，以下是此前已核查的内容。",
		"truncated": () => "引擎的回答被截断，并不完整。",
		"nothing-checked": () => "所引页面均无法读取，因此没有任何引用得到证实。",
		"model-judge-failed": ({ count, failure }) => `有句子未得到模型的判断${inChineseBrackets(count, " 句")}，仅按文字比对的结果标注` + (failure ? `。原因：${describeJudgeFailure(failure, "zh")}。` : "。"),
		"too-many-sentences": ({ count }) => `文档过长，末尾的句子未经核查${inChineseBrackets(count, " 句")}。`,
		"links-dropped": ({ count }) => `已剔除失效或被拒绝的链接${inChineseBrackets(count, " 个")}。`,
		"links-mismatched": ({ count }) => `有链接指向的页面与回答所说的不符${inChineseBrackets(count, " 个")}。`,
		"claims-unsupported": ({ count }) => `有句子得不到所引页面的支持${inChineseBrackets(count, " 句")}。`,
		"citations-without-links": ({ count }) => `有引用没有链接，无法核查${inChineseBrackets(count, " 处")}。请重新导出带链接的报告。`,
		"markers-without-entries": ({ count }) => `有引用标号在来源列表中找不到对应条目，无法核查${inChineseBrackets(count, " 处")}。请连同来源列表重新导出报告。`,
		"network-limited": ({ count, proxied }) => `本机无法连接多数页面，它们未经证实${inChineseBrackets(count, " 个")}。` + (proxied ? "请检查代理是否正常运行。" : "当前网络可能需要代理。"),
		"keyless": ({ host }) => `尚未设置密钥，查询已匿名发送给公共引擎${inChineseBrackets(host)}。添加引擎后，即可自行决定由谁接收查询。`,
		"older-than-asked": ({ count }) => `该引擎不能按日期筛选，有页面早于所要求的时间${inChineseBrackets(count, " 个")}。`,
		"query-shortened": () => "查询超出该引擎的长度上限，已被截短。",
		"upstream-failed": () => "该引擎的部分上游引擎出错，实际上可能存在结果。",
		"domains-filtered": ({ count }) => `已从回答中移除域名筛选范围之外的链接${inChineseBrackets(count, " 个")}。`,
		"filter-left-nothing": () => "经域名筛选后没有剩下任何来源。"
	}
};
// src/messages/warnings.ts
/** A warning as JSON has it: its code, the message for an agent or a terminal, and the values behind that. */
function warningOf(facts) {
	const { code, ...values } = facts;
	const message = word(AGENT_WARNINGS, facts);
	return Object.keys(values).length > 0 ? {
		code,
		message,
		values
	} : {
		code,
		message
	};
}
/**
* A warning for a person, with no order to the agent in it. It needs no `values`, which a stored result lacks.
* A code that is not one of a result's keeps its English message.
*/
function describeWarning(warning, language) {
	const wording = PERSON_WARNINGS[language];
	if (!Object.hasOwn(wording, warning.code)) return warning.message;
	return wording[warning.code](warning.values ?? {});
}
export { warningOf as n, describeWarning as t };
