import { t as UsageError } from "./errors.js";
import { r as MAX_STATEMENT_CHARS } from "./limits.js";
import { a as phrase, i as oneLine } from "./sanitize.js";
import { a as clip, c as compareFigures, d as isSumOfTwo, f as yearOf, i as withMeasure, l as haveOneForm, n as inPlainForms, o as narrowed, r as measureIn, s as areCounts, t as figuresIn, u as isDate } from "./figures.js";
import { a as detached, o as inBlocks, t as assemblePage, u as withoutStackedMarks } from "./assemble.js";
import { i as normal, n as fold, r as inOtherLanguage, s as wordSet } from "./words.js";
import { t as sentenceRanges } from "./sentences.js";
import { t as parseJson } from "./json3.js";
import { t as documentOf } from "./document.js";
import { stemmer } from "stemmer";
// src/analyse/read/plain.ts
const LINE = /([^\r\n]*)(\r\n?|\n|$)/g;
/** The `| --- | :-: |` under a table's head. */
const TABLE_RULE = /^(?=.*\|)[\s|:-]+$/;
function kindOf(line) {
	if (/^#{1,6} /.test(line)) return "heading";
	if (/^\s*(?:[-*•]|\d{1,2}[.)]) /.test(line)) return "item";
	return /^\s*\|| \| /.test(line) ? "row" : "paragraph";
}
/** A paragraph goes on until a blank line, and a list item while its lines begin with a small letter. */
function continues(open, line) {
	if (kindOf(line) !== "paragraph") return false;
	return open.kind === "paragraph" || open.kind === "item" && /^\p{Ll}/u.test(line);
}
/** Where each paragraph, heading, list item and table row stands. */
function* stretchesOf$1(text) {
	let open;
	for (const { 1: line = "", index: start } of text.matchAll(LINE)) {
		const end = start + line.length;
		const hasWords = line.trim() !== "" && !TABLE_RULE.test(line);
		if (open && hasWords && continues(open, line)) {
			open.end = end;
			continue;
		}
		if (open) yield open;
		open = hasWords ? {
			kind: kindOf(line),
			start,
			end
		} : void 0;
	}
	if (open) yield open;
}
/** `cut` says that the text stops before its end. */
function pageFromText(text, cut = false) {
	const blocks = [];
	let lastEnd = 0;
	for (const { kind, start, end } of stretchesOf$1(text)) {
		if (blocks.length >= 4e4) return assemblePage({
			format: "text",
			blocks
		}, true);
		for (const [index, part] of inBlocks(withoutStackedMarks(text.slice(start, end))).entries()) {
			const gap = index === 0 ? text.slice(lastEnd, start) : "";
			blocks.push({
				kind,
				text: detached(part),
				main: true,
				gap
			});
		}
		lastEnd = end;
	}
	return assemblePage({
		format: "text",
		blocks
	}, cut);
}
// src/analyse/sentence/attribution.ts
/** A page does not say "according to" of itself, so a sentence need not find those words on it. */
/** The first group of each is the source that is named. */
const ATTRIBUTIONS = [
	/^\s*(?:according to|per|as reported by) ([^,]{2,60}),/i,
	/, (?:according to|as reported by) ([^,]{2,60}?)\W*$/i,
	/^\s*([^,]{2,40}?) (?:reports|reported|says|said|notes|states|writes) that\b/i,
	/^\s*(?:根据|据)([^，,]{0,20}?)的?(?:报道|消息|介绍|显示)?[，,：:]/,
	/^\s*([^，,]{2,12}?)(?:报道称|报道|消息)[，,：:]/
];
/** These mean the cited page, whatever it is called. */
const CITED_PAGE = /^(?:(?:this)?(?:page|article|source|site|website|searchresults)|(?:搜索结果|该文|文章|该网站|网页)?)$/;
function isOwnName(source, pages) {
	const name = fold(source.replace(/^the /i, ""));
	if (CITED_PAGE.test(name)) return true;
	const suffixes = pages.flatMap(({ titles }) => titles.flatMap((title) => title.split(/[|_–—]| - |-(?=\p{sc=Han})/u).slice(1)));
	const siteNames = pages.flatMap(({ siteName }) => siteName ?? []);
	return [...suffixes, ...siteNames].some((own) => fold(own).startsWith(name));
}
/** The sentence without words that only credit one of the pages that it cites. */
function withoutAttribution(sentence, pages) {
	const drop = (written, source) => isOwnName(source, pages) ? "" : written;
	return ATTRIBUTIONS.reduce((rest, pattern) => rest.replace(pattern, drop), sentence);
}
// src/analyse/per-page.ts
/** Remembers what `derive` gives for each page, for as long as the page is held. One page may be cited many times. */
function oncePerPage(derive) {
	const values = /* @__PURE__ */ new WeakMap();
	return (page, ...rest) => {
		const value = values.get(page) ?? derive(page, ...rest);
		values.set(page, value);
		return value;
	};
}
// src/analyse/sentence/hashes.ts
/** An index keeps a number for each term in place of its text. */
/** FNV-1a, and never zero. */
function hashOf(key) {
	let hash = 2166136261;
	for (let index = 0; index < key.length; index += 1) hash = Math.imul(hash ^ key.charCodeAt(index), 16777619);
	return hash || 1;
}
/** Several times as many slots as a statement can have terms, so that most look-ups end at an empty one. */
const SLOTS = 4096;
/** The keys that a search looks for: a hash table in typed arrays, because a long page makes a million look-ups. */
var WantedKeys = class {
	#hashes = new Int32Array(SLOTS);
	#positions = new Uint16Array(SLOTS);
	constructor(keys) {
		for (const [position, key] of keys.slice(0, SLOTS / 2).entries()) {
			const hash = hashOf(key);
			const slot = this.#slotOf(hash);
			this.#hashes[slot] = hash;
			this.#positions[slot] = position;
		}
	}
	positionOf(hash) {
		const slot = this.#slotOf(hash);
		return this.#hashes[slot] === 0 ? void 0 : this.#positions[slot];
	}
	/** The slot that holds the hash, or else the empty one where it would go. */
	#slotOf(hash) {
		let slot = hash & 4095;
		while (this.#hashes[slot] !== 0 && this.#hashes[slot] !== hash) slot = slot + 1 & 4095;
		return slot;
	}
};
// src/analyse/sentence/traditional.ts
const SIMPLIFIED = new Map(`
  這这 為为 個个 們们 來来 說说 國国 時时 會会 對对 發发 學学 經经 過过 還还 進进 動动 現现 長长 開开 關关 於于
  與与 業业 產产 從从 務务 應应 實实 點点 電电 將将 兩两 員员 華华 東东 車车 書书 見见 體体 萬万 總总 數数 億亿
  後后 裡里 裏里 麼么 沒没 樣样 種种 機机 當当 無无 問问 間间 頭头 麵面 義义 話话 氣气 門门 場场 資资 計计 區区
  報报 價价 據据 統统 結结 處处 變变 題题 戰战 認认 論论 設设 議议 運运 選选 連连 達达 遠远 邊边 際际 難难 讓让
  給给 網网 線线 級级 組组 織织 續续 紀纪 約约 紅红 納纳 紙纸 細细 終终 絕绝 維维 綠绿 編编 練练 縣县 績绩 繼继
  術术 衛卫 裝装 製制 複复 復复 規规 視视 親亲 覺觉 觀观 記记 許许 訴诉 評评 試试 詳详 語语 誤误 調调 談谈 請请
  講讲 證证 識识 護护 讀读 訊讯 訪访 訂订 討讨 訓训 診诊 該该 誌志 課课 諾诺 謝谢 譯译 負负 財财 貨货 責责 貴贵
  買买 費费 貿贸 賣卖 質质 購购 賽赛 贏赢 貸贷 賴赖 趨趋 軍军 軟软 較较 載载 輕轻 輛辆 輪轮 輸输 轉转 辦办 農农
  遊游 適适 遺遗 郵邮 鄉乡 醫医 釋释 針针 銀银 銷销 錄录 錢钱 錯错 鍵键 鎮镇 鏡镜 鐘钟 鐵铁 鋼钢 閱阅 陽阳 陸陆
  隊队 階阶 險险 隨随 陳陈 雖虽 雙双 雜杂 離离 雲云 靈灵 響响 項项 順顺 須须 預预 領领 頻频 額额 類类 顧顾 顯显
  風风 飛飞 飯饭 飲饮 養养 餘余 館馆 馬马 駕驾 驗验 魚鱼 鳥鸟 麗丽 黃黄 黨党 齊齐 齡龄 龍龙 亞亚 係系 備备 傳传
  傷伤 僅仅 優优 儲储 兒儿 內内 劃划 劇剧 則则 剛刚 創创 勞劳 勢势 勝胜 協协 單单 卻却 參参 嚴严 圍围 園园 圓圆
  圖图 團团 執执 堅坚 塊块 壓压 壞坏 夠够 夢梦 奧奥 婦妇 寫写 寶宝 審审 專专 導导 尋寻 層层 屬属 屆届 島岛 師师
  帶带 幣币 幫帮 幾几 庫库 廠厂 廣广 廳厅 張张 強强 彈弹 徑径 徵征 態态 慮虑 慶庆 憲宪 戲戏 戶户 換换 損损 擇择
  擊击 擔担 擁拥 擴扩 攝摄 敗败 斷断 條条 極极 構构 標标 樂乐 樓楼 樹树 橋桥 檢检 權权 歐欧 歡欢 歲岁 歷历 歸归
  殺杀 決决 況况 減减 測测 準准 溫温 滿满 漲涨 漢汉 濟济 灣湾 災灾 烏乌 熱热 營营 爭争 爾尔 狀状 獎奖 獨独 獲获
  環环 畫画 異异 療疗 盡尽 監监 盤盘 眾众 確确 礎础 禮礼 稅税 稱称 積积 穩稳 競竞 筆笔 節节 範范 築筑 簡简 簽签
  羅罗 習习 聞闻 聯联 聲声 職职 聽听 腦脑 臉脸 臨临 臺台 興兴 舉举 舊旧 藝艺 藥药 蘇苏 蘭兰 葉叶 號号 脹胀 萊莱
  韓韩 倫伦 紐纽 虧亏 潤润 債债 週周 佔占 並并 採采 啟启 噸吨 掛挂 補补 豐丰 礦矿 劉刘 楊杨 趙赵 吳吴 鄭郑 孫孙
  愛爱 寧宁 遲迟 遷迁 違违 敵敌 槍枪 艦舰 滅灭 濕湿 燈灯 純纯 綜综 緊紧 緩缓 縮缩 罰罚 佈布 衝冲 鬥斗 髮发 隻只
  彙汇 匯汇 嗎吗
`.trim().split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]));
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");
/** Offsets stay as they are. */
function simplified(text) {
	return text.replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character);
}
// src/analyse/sentence/vocabulary.ts
/** The closed word lists of the text judge. */
const list = (text) => text.trim().split(/\s+/);
/** Words that carry grammar, or that join a sentence to the one before it. A page need not have them. */
const FILLERS = wordSet(`
  a an the of to in on at by for from with as into onto upon about around over than per via within through during
  and or but while whereas so yet if then because since though although when where which who whom whose that what
  how why whether is are was were be been being am has have had having do does did will would shall should can could
  may might must it its this these those there here he him his she her hers they them their theirs we us our you your
  i me my s t ll ve re d m itself himself herself themselves also too very just such some any each both either other
  another however additionally furthermore moreover therefore thus hence overall finally lastly meanwhile instead
  indeed yes according example instance including include includes included like etc up out well mr mrs ms dr
  的 了 是 在 和 与 及 或 等 也 都 就 而 并 且 其 这 那 该 之 着 把 被 将 则 还 但 吗 呢 吧 啊 它 他 她 们 我 你 您
  此外 另外 同时 因此 所以 首先 其次 最后 然后 然而 例如 比如 总之 以及 其中 根据 可以 一个 一种 一些 通过 进行 包括 因为 由于
  总的来说 综上所述 具体来说 一般来说 需要注意的是 值得注意的是 另一方面 一方面 如果 对于 为了 从而 不过 不仅 不但 无论 不管
`);
/** Words that begin a new clause. */
const CONJUNCTIONS = wordSet("and or but while whereas than versus vs 和 与 而 但 以及");
/** Words so common that finding one on a page says little. */
const COMMON_WORDS = wordSet(`
  use make take get give go come put keep let say tell know think see look find show call help need want try work
  provide offer allow become consider involve mean note state report suggest describe refer base lead cause result
  depend follow ensure remain continue serve feature receive hold play occur require create add start begin
  thing way time people person part type kind number lot range variety factor reason option case fact point term
  place area form level amount total addition order name source information
  new good important different various several many much more most all same certain specific common general main
  major key popular possible able available likely great large high current currently recent recently often usually
  typically generally commonly sometimes now still even later already actually especially particularly rather
  between among after before against across along due
`);
const NEGATIONS = wordSet(`
  not no never none neither nor nobody nothing nowhere cannot without unable non refused refuses failed fails
  denied denies lacks lacked lacking excluding
  不 没 没有 未 无 非 并非 无法 勿 否认 禁止 拒绝
`);
/** Chinese words that hold a negating or a filler character, and are neither. */
const HAN_COMPOUNDS = list(`
  不断 不同 不少 不久 不错 不得不 不禁 不只 不止 不论 不锈钢 不动产 差不多 是不是 能不能 会不会 要不要 有没有
  无线 无数 无疑 无比 无人机 无限 无锡 未来 非常 非洲 南非 除非 沉没 淹没 没收
`);
/** Forms that a stemmer cannot join, and words that mean the same in most sentences. The first of a row stands for it. */
const EQUIVALENTS = list(`
  increase,rise,rose,risen,grow,grew,grown,growth,climb decrease,fall,fell,fallen,decline,drop
  begin,began,begun,start,commence buy,bought,purchase,acquire big,large bigger,larger biggest,largest
  film,movie die,died,dies,death,dead born,birth child,children,kid man,men woman,women
  win,won,winner lose,lost,loss write,wrote,written,writer make,made take,took,taken give,gave,given go,went,gone
  come,came become,became get,got say,said tell,told know,knew,known think,thought see,saw,seen show,shown
  hold,held lead,led build,built sell,sold pay,paid spend,spent send,sent keep,kept leave,left meet,met run,ran
  bring,brought teach,taught catch,caught fight,fought choose,chose,chosen speak,spoke,spoken break,broke,broken
  draw,drew,drawn drive,drove,driven eat,ate,eaten fly,flew,flown sing,sang,sung shoot,shot feel,felt
  marry,marriage television,tv colour,color centre,center
`);
/** Each row sets the words before the slash against those after it. */
const OPPOSITES = list(`
  increase,raise,gain,boost/decrease,reduce,lower,cut,shrink higher/lower highest/lowest high/low more/less,fewer
  most/least maximum/minimum larger/smaller largest/smallest large/small longer/shorter longest/shortest
  faster/slower fastest/slowest older/younger,newer oldest/youngest,newest earlier/later early/late before/after
  better/worse best/worst good/bad strong/weak stronger/weaker win/lose profit/loss success,succeed/failure
  accept,approve/reject allow,permit/ban,forbid,prohibit support/oppose enable/disable open/close begin/end
  buy/sell import/export public/private positive/negative true/false legal/illegal safe/unsafe,dangerous
  possible/impossible likely/unlikely cheap/expensive easy/difficult,hard always/rarely major/minor
  north,northern/south,southern east,eastern/west,western male,man/female,woman born/die friend/enemy
  增,升,涨/减,降,跌 高/低 多/少 大/小 快/慢 强/弱 长/短 早/晚 前/后 胜,赢/败,输 盈/亏 买/卖 好/坏,差 易/难 男/女
  南/北 东/西 正/负
`);
/** Chinese has no capitals to show a name, so the commonest places are listed. 中国 is left out: pages call it 我国. */
const HAN_PLACES = list(`
  美国 英国 法国 德国 日本 韩国 朝鲜 俄罗斯 印度 巴西 加拿大 澳大利亚 意大利 西班牙 葡萄牙 荷兰 瑞士 瑞典 挪威 芬兰 丹麦 波兰
  乌克兰 土耳其 伊朗 以色列 埃及 墨西哥 阿根廷 越南 泰国 新加坡 马来西亚 菲律宾 新西兰 巴基斯坦 沙特 欧盟 纽约 伦敦 巴黎 东京
  北京 上海 天津 重庆 河北 河南 山东 山西 陕西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南 辽宁 吉林 黑龙江
  甘肃 青海 海南 宁夏 新疆 西藏 内蒙古 香港 澳门 台湾 深圳 广州 杭州 南京 武汉 成都 西安 苏州 长沙 郑州 青岛 厦门 合肥 沈阳
`);
/** Names that writers swap freely, and that initials alone do not join. */
const ALIASES = [
	[
		"US",
		"USA",
		"United States",
		"America",
		"American"
	],
	[
		"UK",
		"United Kingdom",
		"Britain",
		"Great Britain",
		"British"
	],
	[
		"China",
		"Chinese",
		"PRC"
	],
	[
		"Netherlands",
		"Holland",
		"Dutch"
	]
];
// src/analyse/sentence/tokens.ts
/** Turns a sentence into the words and figures that the text judge compares. */
const DENSE = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\u0e00-\\u0e7f";
const DENSE_START = new RegExp(`^[${DENSE}]`);
const HAN_PHRASES = [
	...FILLERS,
	...NEGATIONS,
	...HAN_COMPOUNDS
].filter((word) => word.length > 1 && DENSE_START.test(word)).toSorted((a, b) => b.length - a.length);
const LETTER = `[^\\P{L}${DENSE}]`;
const PAUSE = "[,;:()，；：（）、|—。!?！？]|\\.(?= )| [-–] ";
const CONTRACTION = /n['’]t$/i;
/** A pause, a phrase that only looks like a denial, or else a word. */
const PIECE = new RegExp(`(${PAUSE})|([Nn]ot (?:only|just)\\b|[Nn]o\\.(?= ?\\0))|[A-Za-z]{2,6}[nN]['’][tT]\\b|(?:[A-Za-z]\\.){2,6}|${LETTER}(?:${LETTER}|\\p{M})*|${HAN_PHRASES.join("|")}|[${DENSE}]`, "gu");
const FOOTNOTE_MARK = /\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]/g;
const CLAUSE_DISTANCE = 2;
/** What stands beyond another figure mostly belongs to that one. */
const FIGURE_DISTANCE = 2;
/** A filler, or one Chinese character, is half a word. */
const SHORT_DISTANCE = .5;
/** Stems are cut to this length, which joins "vaccine" to "vaccination". */
const STEM_CHARS = 7;
const MAX_REMEMBERED_WORDS = 2e4;
const SHARED_STEMS = new Map(EQUIVALENTS.map((row) => row.split(",")).flatMap((words) => words.map((word) => [stemmer(word), stemmer(words[0] ?? "")])));
/** Stemming is most of the cost of indexing a page, and pages repeat their words. */
const rememberedKeys = /* @__PURE__ */ new Map();
function keyOfWord(word) {
	const remembered = rememberedKeys.get(word);
	if (remembered !== void 0) return remembered;
	const copy = structuredClone(word);
	const stem = stemmer(normal(copy).replaceAll(".", "").slice(0, 40));
	const key = (SHARED_STEMS.get(stem) ?? stem).slice(0, STEM_CHARS);
	if (rememberedKeys.size >= MAX_REMEMBERED_WORDS) rememberedKeys.clear();
	rememberedKeys.set(copy, key);
	return key;
}
const COMMON_KEYS = new Set([...COMMON_WORDS].map(keyOfWord));
function isContent(token) {
	return token.kind === "word" || token.kind === "figure";
}
function isCommon(token) {
	return COMMON_KEYS.has(token.key);
}
/** The keys under which a figure is found: its exact value first, then what other spellings of it would share. */
function keysOfFigure({ values: [value] }) {
	if (value.kind === "code") return [`#${value.code}`];
	if (value.kind === "quantity") {
		const exact = `#${Number(value.value.toPrecision(12))}`;
		return value.year ? [exact] : [exact, `~${(value.value * (value.unit?.size ?? 1)).toPrecision(2)}`];
	}
	const year = value.year === void 0 ? [] : [`#${value.year}`];
	return value.month === void 0 ? [`#${value.year}`] : [
		`#${value.month}/${value.day ?? ""}`,
		`#${value.month}/`,
		...year
	];
}
function kindOfWord(word) {
	const lower = word.toLowerCase();
	if (NEGATIONS.has(lower) || CONTRACTION.test(word)) return "negation";
	if (!FILLERS.has(lower)) return "word";
	return word.length > 1 && /^[A-Z]+$/.test(word) ? "word" : "filler";
}
var TokenList = class {
	tokens = [];
	#place = 0;
	#clause = 0;
	endClause() {
		this.#place += CLAUSE_DISTANCE;
		this.#clause += 1;
	}
	add(kind, key, text, start, figure) {
		const dense = !figure && DENSE_START.test(text);
		const width = figure ? FIGURE_DISTANCE : dense || kind === "filler" ? SHORT_DISTANCE : 1;
		const place = this.#place + width / 2;
		this.#place += width;
		const end = figure?.end ?? start + text.length;
		this.tokens.push({
			kind,
			key,
			text,
			start,
			end,
			place,
			clause: this.#clause,
			dense,
			figure
		});
	}
	addWord(word, start) {
		const kind = kindOfWord(word);
		if (CONJUNCTIONS.has(word)) this.endClause();
		if (kind === "negation") this.add(kind, "not", word, start);
		else if (kind === "filler") this.add(kind, word.toLowerCase(), word, start);
		else if (!DENSE_START.test(word)) this.add(kind, keyOfWord(word), word, start);
		else for (let at = 0; at < word.length; at += 1) this.add(kind, word.charAt(at), word.charAt(at), start + at);
	}
};
function withoutFigures(text, figures) {
	let rest = "";
	for (const { start, end } of figures) rest += text.slice(rest.length, start).padEnd(end - rest.length, "\0");
	return rest + text.slice(rest.length);
}
/** A figure in the sentence's own characters. The digits of a name come with that name: GPT-4. */
function asWritten(figure, plainText, sentence) {
	const at = plainText.indexOf(figure.text, figure.start);
	const name = figure.values[0].kind === "code" ? /[A-Za-z]{0,20}-?$/.exec(plainText.slice(Math.max(0, at - 21), at)) : null;
	return sentence.slice(at - (name?.[0].length ?? 0), at + figure.text.length);
}
function tokenize(sentence) {
	const text = simplified(inPlainForms(sentence)).replace(FOOTNOTE_MARK, (mark) => " ".repeat(mark.length));
	const figures = figuresIn(text);
	const list = new TokenList();
	let nextFigure = 0;
	const addFiguresBefore = (offset) => {
		for (let figure = figures[nextFigure]; figure && figure.start < offset; figure = figures[nextFigure]) {
			list.add("figure", keysOfFigure(figure)[0], asWritten(figure, text, sentence), figure.start, figure);
			nextFigure += 1;
		}
	};
	for (const match of withoutFigures(text, figures).matchAll(PIECE)) {
		addFiguresBefore(match.index);
		if (match[1]) list.endClause();
		else if (match[2]) list.add("filler", match[0].toLowerCase(), match[0], match.index);
		else list.addWord(match[0], match.index);
	}
	addFiguresBefore(text.length);
	return list.tokens;
}
function areJoined(first, second) {
	if (first?.kind !== "word" || second?.kind !== "word") return false;
	return first.dense && second.dense && first.clause === second.clause;
}
/** With repeats. Chinese is searched by pairs of characters, as it has no spaces to show its words. */
function termsOf(tokens) {
	const terms = [];
	for (const [index, token] of tokens.entries()) {
		const next = tokens[index + 1];
		if (token.figure) terms.push(...keysOfFigure(token.figure).map((key) => ({
			key,
			token
		})));
		else if (next && areJoined(token, next)) terms.push({
			key: token.key + next.key,
			token
		});
		else if (token.kind === "word" && !areJoined(tokens[index - 1], token)) terms.push({
			key: token.key,
			token
		});
	}
	return terms;
}
// src/analyse/sentence/page-index.ts
/** A page's sentences and their terms, worked out once however often the page is cited. */
/** About 300 printed pages. A longer page counts as cut off here. */
const MAX_INDEXED_CHARS = 1e6;
/** Bounds the cost of a page of very short lines. */
const MAX_SENTENCES = 5e4;
/** A block is parted into sentences this much at a time. */
const STRETCH_CHARS = 8e3;
/** Longer sentences are lists or unpunctuated text, and are read in parts. */
const MAX_SENTENCE_CHARS = 600;
const MAX_TITLES = 3;
/** In the page's text, this stands before each block that has no gap of its own. */
const BLOCK_GAP = "\n";
const FIELDS = 5;
const TERMS_FIELD = 4;
/** Five numbers for each sentence, and one for each of its terms. No text is copied. */
var PageIndex = class {
	page;
	/** The page's titles, then its blocks. */
	#blocks;
	/** Where each block starts in the page's text. */
	#offsets = [];
	/** The block, start, end and lead of each sentence, and where its terms begin. */
	#sentences;
	/** The hashes of each sentence's terms. A zero ends a sentence. */
	#terms;
	/** The whole page was read and indexed. */
	complete;
	constructor(page, blocks, fields, terms, whole) {
		this.page = page;
		this.#blocks = blocks;
		this.#sentences = new Int32Array(fields);
		this.#terms = new Int32Array(terms);
		this.complete = page.complete && whole;
		let offset = 0;
		for (const { gap = BLOCK_GAP, text } of blocks) {
			this.#offsets.push(offset + gap.length);
			offset += gap.length + text.length;
		}
	}
	get size() {
		return this.#sentences.length / FIELDS;
	}
	/** The first sentences are the page's titles. */
	get titleCount() {
		return Math.min(this.size, titlesOf(this.page).length);
	}
	sentence(id) {
		if (id < 0 || id >= this.size) return void 0;
		const [block = 0, start = 0, end = 0, lead = -1] = this.#sentences.subarray(id * FIELDS, (id + 1) * FIELDS);
		return {
			block: this.#blocks[block],
			start,
			end,
			lead
		};
	}
	textOf(id) {
		const sentence = this.sentence(id);
		return sentence?.block.text.slice(sentence.start, sentence.end) ?? "";
	}
	/** The sentences from `first` to `last`, as the page has them. */
	passage(first, last) {
		const [firstBlock = 0, start = 0] = this.#sentences.subarray(first * FIELDS);
		const [lastBlock = 0, , end = 0] = this.#sentences.subarray(last * FIELDS);
		const whole = this.#blocks.slice(firstBlock, lastBlock + 1).map(({ gap = BLOCK_GAP, text }, at) => at === 0 ? text : gap + text).join("");
		const offset = this.#offsets[firstBlock] ?? 0;
		const range = {
			start: offset + start,
			end: (this.#offsets[lastBlock] ?? 0) + end
		};
		const text = whole.slice(start, range.end - offset);
		return narrowed({
			page: this.page,
			range,
			text
		}, text.trim());
	}
	/** Calls `visit` for each key that a sentence holds, with that key's position among the wanted ones. */
	scan(wanted, visit) {
		const terms = this.#terms;
		let id = 0;
		for (let at = 0; at < terms.length; at += 1) {
			const hash = terms[at];
			const position = hash === 0 ? void 0 : wanted.positionOf(hash);
			if (hash === 0) id += 1;
			if (position !== void 0) visit(id, position);
		}
	}
	/** The positions of the wanted keys that one sentence holds. */
	termsIn(id, wanted) {
		const positions = [];
		for (let at = this.#sentences[id * FIELDS + TERMS_FIELD] ?? -1; this.#terms[at]; at += 1) {
			const position = wanted.positionOf(this.#terms[at]);
			if (position !== void 0) positions.push(position);
		}
		return positions;
	}
};
function titlesOf(page) {
	return page.titles.filter((title) => title.trim()).slice(0, MAX_TITLES).map((title) => ({
		kind: "heading",
		text: title.slice(0, MAX_SENTENCE_CHARS),
		main: false
	}));
}
/** Where to end a stretch that begins at `start` and may be `length` long: at the best break in its second half. */
function endOfStretch(text, start, length) {
	if (text.length - start <= length) return text.length;
	const middle = start + length / 2;
	const secondHalf = text.slice(middle, start + length);
	for (const mark of [
		"。",
		". ",
		"\n",
		"；",
		"; ",
		"，",
		", ",
		" "
	]) {
		const at = secondHalf.lastIndexOf(mark);
		if (at >= 0) return middle + at + mark.length;
	}
	return start + length;
}
function* stretchesOf(text, length) {
	for (let start = 0; start < text.length;) {
		const end = endOfStretch(text, start, length);
		yield [start, text.slice(start, end)];
		start = end;
	}
}
/** Pages are also laid out with tables. A long row, or one of a single cell, is running text. */
function isTableRow(block) {
	return block?.kind === "row" && block.text.length <= MAX_SENTENCE_CHARS && block.text.includes("|");
}
/** The start and end of each sentence. Rows and headings are kept whole. */
function* spansOf(text, kind) {
	for (const [offset, stretch] of stretchesOf(text, STRETCH_CHARS)) {
		const unwrapped = kind === "code" ? stretch : stretch.replace(/\n(?=\p{Ll})/gu, " ");
		const isWhole = kind === "heading" || isTableRow({
			kind,
			text
		});
		for (const { start, end } of isWhole ? [{
			start: 0,
			end: stretch.length
		}] : sentenceRanges(unwrapped)) for (const [partStart, part] of stretchesOf(stretch.slice(start, end), MAX_SENTENCE_CHARS)) yield [offset + start + partStart, offset + start + partStart + part.length];
	}
}
/** The lead of a block's sentences, given the block before it and that block's last sentence. */
function leadOf$1(block, previous, last) {
	if (block.kind === "row" && previous?.kind === "row") return last.lead === last.heading ? last.id : last.lead;
	if (block.kind !== "item" || !previous) return last.heading;
	if (previous.kind === "item") return last.lead;
	return previous.kind === "paragraph" ? last.id : last.heading;
}
function build(page) {
	const blocks = titlesOf(page).concat(page.blocks);
	const fields = [];
	const terms = [];
	const last = {
		id: -1,
		lead: -1,
		heading: -1
	};
	let chars = 0;
	for (const [blockNumber, block] of blocks.entries()) {
		last.lead = leadOf$1(block, blocks[blockNumber - 1], last);
		for (const [start, end] of spansOf(block.text, block.kind)) {
			if (chars > MAX_INDEXED_CHARS || last.id + 1 >= MAX_SENTENCES) return new PageIndex(page, blocks, fields, terms, false);
			const keys = termsOf(tokenize(block.text.slice(start, end))).map(({ key }) => hashOf(key));
			fields.push(blockNumber, start, end, last.lead, terms.length);
			terms.push(...new Set(keys), 0);
			last.id += 1;
			chars += end - start;
		}
		if (block.kind === "heading") last.heading = last.id;
	}
	return new PageIndex(page, blocks, fields, terms, true);
}
const indexOf = oncePerPage(build);
// src/analyse/sentence/lines.ts
/** The sentences that a search found, read again word by word. */
/** A line of no more tokens than this, one of them a figure, is a value whose label stands on a line of its own. */
const MAX_VALUE_TOKENS = 3;
/** The distance between two cells of a row, in words: they say nothing about each other. */
const CELL_DISTANCE = 20;
/** A Markdown table has a border at each end of a row too. */
function cellsOf(row) {
	return (/^\s*\|/.test(row) && row.trimEnd().endsWith("|") ? row.trim().slice(1, -1) : row).split("|").map((cell) => cell.trim());
}
/** The header of the table that a sentence is a row of. */
function headerOf(index, id) {
	const sentence = index.sentence(id);
	if (!sentence || !isTableRow(sentence.block) || !isTableRow(index.sentence(sentence.lead)?.block)) return void 0;
	const header = index.textOf(sentence.lead);
	return cellsOf(header).some((cell) => /^\W?(?!\d{4}\s*$)\d[\d,.]*\s?\S{0,8}$/.test(cell.trim())) ? void 0 : header;
}
function readRow(row, header) {
	const cells = cellsOf(row);
	const headings = header === void 0 ? [] : cellsOf(header);
	const shift = Math.max(0, cells.length - headings.length);
	const rowMeasure = measureIn(cells[0] ?? "");
	const tokens = [];
	const label = /* @__PURE__ */ new Map();
	for (const [column, cell] of cells.entries()) {
		const heading = headings[column - shift] ?? "";
		const measure = measureIn(heading) ?? rowMeasure ?? measureIn(headings[0] ?? "");
		const own = tokenize(cell).map((token) => token.figure && measure ? {
			...token,
			figure: withMeasure(token.figure, measure)
		} : token);
		if (column === 0 || own.every((token) => token.kind !== "figure")) for (const { key } of own) label.set(key, column);
		const place = column * CELL_DISTANCE;
		for (const token of tokenize(heading)) tokens.push({
			...token,
			place,
			clause: column,
			inHeader: true
		});
		for (const token of own) tokens.push({
			...token,
			place: place + token.place,
			clause: column
		});
	}
	return {
		tokens,
		label
	};
}
function isBareValue({ tokens, label }) {
	return !label && tokens.length <= MAX_VALUE_TOKENS;
}
/** Reads each sentence once, for as long as one statement is being judged. */
var LineReader = class {
	#lines = /* @__PURE__ */ new Map();
	read({ index, id }) {
		const lines = this.#lines.get(index) ?? /* @__PURE__ */ new Map();
		this.#lines.set(index, lines);
		const line = lines.get(id) ?? {
			index,
			id,
			...this.#content(index, id)
		};
		lines.set(id, line);
		return line;
	}
	/** The keys of what a line leans on for its subject: the page's title, its heading and the sentence before it. */
	contextOf(line) {
		const { index, id } = line;
		const lead = index.sentence(id)?.lead ?? -1;
		const ids = line.label ? [index.sentence(lead)?.lead ?? -1, lead - 1] : [lead, id - 1];
		if (line.label && headerOf(index, id) === void 0) ids.push(lead);
		if (isBareValue(line)) ids.push(id + 1);
		if (index.titleCount > 0) ids.push(0);
		return new Set(ids.flatMap((each) => this.#keysOf(index, each)));
	}
	/** The keys of the line above a bare value, as in a list of specifications. */
	captionOf(line) {
		return new Set(isBareValue(line) ? this.#keysOf(line.index, line.id - 1) : []);
	}
	#keysOf(index, id) {
		return this.read({
			index,
			id
		}).tokens.map(({ key }) => key);
	}
	#content(index, id) {
		const text = index.textOf(id);
		if (isTableRow(index.sentence(id)?.block)) return readRow(text, headerOf(index, id));
		return { tokens: tokenize(text) };
	}
};
// src/analyse/sentence/evidence.ts
/** Chooses the words of a page that a verdict rests on. */
/** Stands between a table's header and a row further down. */
const OMISSION = " … ";
const MAX_HEADER_CHARS = 150;
/** A further sentence is shown only if it adds more weight than a common word has. */
const SENTENCE_COST = .42;
/** How many sentences away a further part of the statement is looked for. */
const REACH = 3;
/** The middle of the statement's terms in a text. */
function focusOf(text, statement) {
	const keys = new Set(statement.terms.map(({ key }) => key));
	const shared = termsOf(tokenize(text)).filter(({ key }) => keys.has(key));
	return shared[Math.floor(shared.length / 2)]?.token.start ?? 0;
}
/** The sentence, grown towards the sentences near it that add most of the statement, while there is room. */
function widened(index, id, found) {
	let best = {
		passage: index.passage(id, id),
		worth: 0
	};
	if (id < index.titleCount) return best.passage;
	const near = found.hits.filter((hit) => hit.index === index && hit.id >= index.titleCount && Math.abs(hit.id - id) <= REACH);
	const ends = [.../* @__PURE__ */ new Set([id, ...near.map((hit) => hit.id)])];
	for (const first of ends.filter((end) => end <= id)) for (const last of ends.filter((end) => end >= id)) {
		const worth = [...new Set(near.flatMap((hit) => hit.id >= first && hit.id <= last ? hit.terms : []))].reduce((sum, term) => sum + (found.weights[term] ?? 0), 0) - SENTENCE_COST * (last - first);
		if (worth <= best.worth) continue;
		const passage = index.passage(first, last);
		if (passage.text.length <= 400) best = {
			passage,
			worth
		};
	}
	return best.passage;
}
function evidenceAt({ index, id, words }, statement, found) {
	const sentence = index.passage(id, id);
	const { text } = sentence;
	const cut = (length) => {
		if (text.length <= length) return sentence;
		const focus = words && text.includes(words) ? text.indexOf(words) : focusOf(text, statement);
		return narrowed(sentence, clip(text, focus, length));
	};
	const header = headerOf(index, id);
	if (header !== void 0) {
		const opening = index.sentence(id)?.lead === id - 1 && header.length + text.length < 400 ? `${header}\n` : clip(header, 0, MAX_HEADER_CHARS) + OMISSION;
		const row = cut(400 - opening.length);
		return {
			...row,
			text: opening + row.text
		};
	}
	return text.length > 400 ? cut(400) : widened(index, id, found);
}
// src/analyse/sentence/fit.ts
/** Two neighbouring tokens are this far apart, when one of them is a figure. */
const NEIGHBOUR_DISTANCE = 1.5;
/** This many words further away, a word says half as much about a figure as its neighbour does. */
const HALF_DISTANCE = 3;
const FILLER_WEIGHT = .25;
const CHARACTER_WEIGHT = .5;
const COMMON_WEIGHT$1 = .6;
/** The credit for a word that is anywhere in the figure's sentence. Standing as near to the figure earns the rest. */
const SENTENCE_CREDIT = .4;
/** The credit for a word that is only in the title, the heading or the sentence before. */
const CONTEXT_CREDIT = .35;
/** The credit for a word of the line above a figure that stands alone. */
const CAPTION_CREDIT = .8;
/** "Nests" before a figure is weaker evidence for "412 nests" than "nests" after it. */
const OTHER_SIDE_SHARE = .7;
/** The part of a fit that goes to unbroken wording around the figure. It parts two figures that stand side by side. */
const RUN_SHARE = .1;
/** Tokens further than this from a figure are left out. */
const WINDOW_TOKENS = 40;
/** What a figure counts is named within this distance after it. */
const COUNTED_REACH = 4;
function claimedAt(sentence, position) {
	const token = sentence[position];
	const part = sentence.slice(Math.max(0, position - WINDOW_TOKENS), position + WINDOW_TOKENS + 1);
	return {
		token,
		part,
		keys: new Set(part.filter((each) => each !== token).map(({ key }) => key))
	};
}
function nearness(a, b) {
	const distance = Math.max(0, Math.abs(a.place - b.place) - NEIGHBOUR_DISTANCE);
	return HALF_DISTANCE / (HALF_DISTANCE + distance);
}
function weightOf$1(token) {
	if (token.kind === "filler") return FILLER_WEIGHT;
	if (token.dense) return CHARACTER_WEIGHT;
	return isCommon(token) ? COMMON_WEIGHT$1 : 1;
}
/** The keys of the words that follow a figure in its clause, the nearest first. */
function countedBy(figure, tokens) {
	const follows = ({ place }) => place > figure.place && place - figure.place <= COUNTED_REACH;
	return tokens.filter((token) => token.kind === "word" && token.clause === figure.clause && follows(token)).map(({ key }) => key);
}
/** A line of a page, ready for its figures to be held against those of a statement. */
var Surroundings = class {
	line;
	/** The line lists things first and their figures after, so that nearness says nothing. */
	listsRespectively;
	#byKey;
	#context;
	#caption;
	constructor(line, reader) {
		this.line = line;
		this.listsRespectively = /\brespectively\b|分别|依次/.test(line.index.textOf(line.id));
		this.#byKey = Map.groupBy(line.tokens, ({ key }) => key);
		this.#context = reader.contextOf(line);
		this.#caption = reader.captionOf(line);
	}
	/** From 0 to 1. The words nearest to the claimed figure count most. */
	fit(claimed, stated) {
		let possible = 0;
		let earned = 0;
		for (const word of claimed.part) {
			if (word === claimed.token || word.kind === "filler" && (this.line.label || this.#caption.size > 0)) continue;
			const weight = weightOf$1(word) * nearness(word, claimed.token);
			possible += weight;
			earned += weight * this.#credit(word, claimed.token, stated);
		}
		if (possible === 0) return SENTENCE_CREDIT;
		const runShare = this.#sharedRun(claimed, stated) / (claimed.part.length - 1);
		return .9 * (earned / possible) + RUN_SHARE * runShare;
	}
	/**
	* The fit the other way round: the share of the stated figure's own words that the claimed sentence has. In "$15 for
	* adults and $8 for children", "children" belongs to $8 alone. In a table they are its header and its row's name.
	*/
	ownWordsIn({ keys }, stated) {
		let possible = 0;
		let earned = 0;
		for (const word of this.line.tokens) {
			const namesRow = this.line.label !== void 0 && word.clause === 0 && !word.inHeader;
			if (word === stated || !isContent(word) || word.clause !== stated.clause && !namesRow) continue;
			const weight = weightOf$1(word) * (namesRow ? 1 : nearness(word, stated));
			possible += weight;
			if (keys.has(word.key)) earned += weight;
		}
		return possible > 0 ? earned / possible : 0;
	}
	/** The word after the claimed figure follows the stated one too: "9,000 nests" and "412 occupied nests". */
	countsSameThing(claimed, stated) {
		const [noun] = countedBy(claimed.token, claimed.part);
		return noun !== void 0 && countedBy(stated, this.line.tokens).includes(noun);
	}
	#credit(word, claimed, stated) {
		const labelColumn = this.line.label?.get(word.key);
		if (labelColumn !== void 0 && labelColumn !== stated.clause) return 1;
		let credit = this.#context.has(word.key) ? CONTEXT_CREDIT : 0;
		if (this.#caption.has(word.key)) credit = CAPTION_CREDIT;
		for (const twin of this.#byKey.get(word.key) ?? []) {
			if (twin === stated) continue;
			if (twin.inHeader && twin.clause === stated.clause) return 1;
			const isSameSide = twin.place < stated.place === word.place < claimed.place;
			const earned = .6 * Math.min(1, nearness(twin, stated) / nearness(word, claimed)) * (isSameSide ? 1 : OTHER_SIDE_SHARE);
			credit = Math.max(credit, SENTENCE_CREDIT + earned);
		}
		return credit;
	}
	/** How many tokens before and after the two figures are the same, without a break. */
	#sharedRun({ token, part }, stated) {
		const theirs = this.line.tokens;
		const [i, j] = [part.indexOf(token), theirs.indexOf(stated)];
		const isShared = (offset) => i + offset in part && part[i + offset]?.key === theirs[j + offset]?.key;
		let [before, after] = [0, 0];
		while (isShared(-before - 1)) before += 1;
		while (isShared(after + 1)) after += 1;
		return before + after;
	}
};
// src/analyse/sentence/candidates.ts
/** The figures of the pages that a claimed figure is held against. */
/** Figures are looked for in the passage, in this many of the best sentences, and in a few that hold each number. */
const BEST_SENTENCES = 3;
const SENTENCES_PER_NUMBER = 2;
/** A line beside the passage is read too, if it is short enough to be a bare value. */
const MAX_VALUE_CHARS = 30;
const MAX_LINES = 32;
/** The word before an amount that says what part it has in a change: "from $5 to $8" is "by $3". */
const ROLES = new Map(Object.entries({
	from: "from",
	从: "from",
	由: "from",
	to: "to",
	至: "to",
	到: "to",
	by: "by"
}));
/** The best line first. */
function candidateLines(statement, { hits, passage }, reader) {
	const holders = statement.terms.flatMap(({ token }, term) => {
		if (!token.figure) return [];
		return [...hits.values().filter((hit) => hit.terms.includes(term)).take(SENTENCES_PER_NUMBER)];
	});
	const neighbours = passage.flatMap(({ index, id }) => [id - 1, id + 1].map((each) => ({
		index,
		id: each
	}))).filter(({ index, id }) => index.textOf(id).length <= MAX_VALUE_CHARS);
	const spots = [.../* @__PURE__ */ new Set([
		...passage,
		...hits.slice(0, BEST_SENTENCES),
		...holders
	]), ...neighbours];
	return [...new Set(spots.slice(0, MAX_LINES).map((spot) => reader.read(spot)))];
}
function* figuresOf(lines, reader) {
	for (const line of lines) {
		let around;
		for (const token of line.tokens) {
			if (!token.figure) continue;
			around ??= new Surroundings(line, reader);
			yield {
				around,
				token,
				figure: token.figure
			};
		}
	}
}
function roleOf(figure, tokens) {
	return ROLES.get(tokens[tokens.indexOf(figure) - 1]?.key ?? "");
}
function agreementOf(claimed, { around, token, figure }) {
	const agreement = compareFigures(claimed.figure, figure);
	if (agreement === "unrelated" || isDate(figure)) return agreement;
	const ours = roleOf(claimed.token, claimed.part);
	const theirs = ours && roleOf(token, around.line.tokens);
	return theirs && theirs !== ours ? "near" : agreement;
}
function kinshipOf(claimed, { around, token, figure }, agreement) {
	if (agreement === "unrelated" && !areCounts(claimed.figure, figure)) return "apart";
	if (claimed.figure.weak || figure.weak) return "loose";
	if (around.listsRespectively) return "listed";
	const countsSameThing = around.countsSameThing(claimed, token);
	if (agreement === "unrelated") return countsSameThing ? "plain" : "loose";
	return countsSameThing || haveOneForm(claimed.figure, figure) ? "like" : "plain";
}
function candidateOf(claimed, stated) {
	const { around, token } = stated;
	const agreement = agreementOf(claimed, stated);
	return {
		line: around.line,
		token,
		agreement,
		kinship: kinshipOf(claimed, stated, agreement),
		fit: around.fit(claimed, token),
		ownWords: around.ownWordsIn(claimed, token)
	};
}
// src/analyse/sentence/figures.ts
/** Decides, for each figure of a statement, whether the pages give that figure for that thing. */
/** Bounds the work on a statement that is all figures. Further ones stay unconfirmed. */
const MAX_FIGURES = 20;
/** Of a claimed figure with a stated one, in all. The figures of the best sentences come first. */
const MAX_COMPARISONS = 600;
/** Below this, the same number in another sentence is a coincidence. */
const MIN_MATCH_FIT = .25;
/** Less will do in the best sentence, and for a date, which often stands apart in a dateline. */
const MIN_LIKELY_MATCH_FIT = .12;
/** From here the statement copies the page, word for word. */
const VERBATIM_FIT = .96;
/** From here the wording is the page's, but for a word or two. */
const SAME_WORDING_FIT = .85;
/** From here, another number that fits better than the statement's own withholds `supported`. */
const DOUBT_FIT = {
	like: .3,
	plain: .3,
	listed: .3,
	loose: .48,
	apart: .48
};
/** From here, another number stands where the statement's should, and is its rival. */
const RIVAL_FIT = {
	like: .48,
	plain: .65,
	loose: SAME_WORDING_FIT,
	listed: VERBATIM_FIT,
	apart: Infinity
};
/** How much better a rival must fit than the statement's own number, where the page has that too. */
const RIVAL_MARGIN = .25;
/** By this much the shares of own words differ, where one figure is clearly the one that is meant. */
const OWN_WORDS_MARGIN = .2;
/** Fits closer than this are a tie. */
const TIE_MARGIN = .02;
function bestOf(candidates) {
	return candidates.reduce((best, each) => each && each.fit > (best?.fit ?? -1) ? each : best, void 0);
}
/** A page that says "on 3 May" leaves the year to its own date, or to the text around. */
function suppliesYear(line, year, candidates) {
	const { publishedAt } = line.index.page;
	if (publishedAt?.startsWith(String(year))) return true;
	return candidates.some(({ line: other, token }) => {
		return other.index === line.index && (!publishedAt || Math.abs(other.id - line.id) <= 1) && token.figure && yearOf(token.figure) === year;
	});
}
/** A news page says "today" or "this year" for its own date. */
function isPageDate(figure, line) {
	if (!isDate(figure)) return false;
	const [published] = figuresIn(line?.index.page.publishedAt ?? "");
	return published !== void 0 && compareFigures(figure, published) === "same";
}
/** The statement's own number holds against one that fits better. */
function holdsAgainst(own, other) {
	if (own.line.index !== other.line.index) return own.fit >= SENTENCE_CREDIT;
	if (own.line !== other.line) return false;
	if (other.kinship === "apart" && own.token.figure && isDate(own.token.figure)) return true;
	return other.fit < VERBATIM_FIT && own.ownWords > other.ownWords + TIE_MARGIN;
}
function contradicts(other, own) {
	if (other.fit < RIVAL_FIT[other.kinship]) return false;
	if (!own) return true;
	const isClearlyMeant = other.ownWords - own.ownWords >= Math.min(OWN_WORDS_MARGIN, 1.02 - other.ownWords);
	const margin = Math.min(isClearlyMeant ? TIE_MARGIN : RIVAL_MARGIN, 1.02 - other.fit);
	return other.fit - own.fit >= margin && !holdsAgainst(own, other);
}
function castsDoubt(other, match) {
	if (other.fit < DOUBT_FIT[other.kinship]) return false;
	if (!match) return true;
	if (other.kinship === "listed" && other.line === match.line && match.fit < SAME_WORDING_FIT) return true;
	return other.fit > match.fit + TIE_MARGIN && !holdsAgainst(match, other);
}
/** The writer may have added up what the page gives in parts. A copied sentence has done no sum. */
function mayBeWorkedOut(figure, { line, fit, ownWords }) {
	return !(fit >= SAME_WORDING_FIT && ownWords >= SAME_WORDING_FIT) && isSumOfTwo(figure, line.tokens.flatMap((token) => token.figure ?? []));
}
/** `unclaimed` are the candidates that no other figure of the statement accounts for. */
function decide({ token, figure }, all, unclaimed, bestLine) {
	const agrees = ({ agreement, line }) => agreement === "same" || agreement === "yearless" && suppliesYear(line, yearOf(figure), all);
	const isNear = ({ agreement }) => agreement === "near" || agreement === "yearless";
	const match = bestOf(all.filter(agrees));
	const others = unclaimed.filter((each) => !agrees(each));
	const near = bestOf(others.filter(isNear));
	const isOwnDate = isPageDate(figure, bestLine);
	const isOnPage = match !== void 0 || isOwnDate || all.some((each) => each.token.key === token.key && each.agreement === "near");
	const lacking = near?.agreement === "yearless" ? String(yearOf(figure)) : token.text;
	const checked = {
		token,
		figure,
		missing: isOnPage ? void 0 : lacking
	};
	const own = bestOf([match, near]);
	const rival = bestOf(others.filter((each) => !isNear(each) && contradicts(each, own)));
	if (rival && !mayBeWorkedOut(figure, rival)) return {
		...checked,
		stated: false,
		rival
	};
	const neededFit = isDate(figure) || match?.line === bestLine ? MIN_LIKELY_MATCH_FIT : MIN_MATCH_FIT;
	const isFound = isOwnDate || match !== void 0 && match.fit >= neededFit;
	const ownMatch = bestOf(unclaimed.filter(agrees));
	return {
		...checked,
		stated: isFound && !others.some((each) => castsDoubt(each, ownMatch))
	};
}
function checkFigures(statement, found, reader) {
	const claimed = statement.parts.flatMap((part) => part.flatMap((token, at) => token.figure ? [{
		...claimedAt(part, at),
		figure: token.figure
	}] : []));
	if (claimed.length === 0) return [];
	const lines = candidateLines(statement, found, reader);
	const stated = [...figuresOf(lines, reader).take(MAX_COMPARISONS / Math.min(claimed.length, MAX_FIGURES))];
	const candidates = claimed.slice(0, MAX_FIGURES).map((each) => stated.map((other) => candidateOf(each, other)));
	const matchFits = /* @__PURE__ */ new Map();
	for (const { token, agreement, fit } of candidates.flat()) if (agreement === "same") matchFits.set(token, Math.max(fit, matchFits.get(token) ?? 0));
	return claimed.map((each, position) => {
		const all = candidates[position];
		if (!all) return {
			token: each.token,
			figure: each.figure,
			stated: false
		};
		return decide(each, all, all.filter(({ token, fit }) => fit >= (matchFits.get(token) ?? 0)), lines[0]);
	});
}
// src/analyse/sentence/names.ts
/** Which names of a statement the pages lack, and when two spellings are one name. */
const ACRONYM = /^[A-Z]{2,6}$/;
const CAPITALISED_WORD = /\p{Lu}\p{L}*/gu;
function capitalisedWords(text) {
	return text.replaceAll(".", "").match(CAPITALISED_WORD) ?? [];
}
function initialsOf(words) {
	return words.map((word) => word[0]).join("");
}
function isAcronym(word) {
	return ACRONYM.test(word.replaceAll(".", ""));
}
/** The text has the name with other spacing, as initials, in full where the name is initials, or by a common alias. */
function holdsRespelt(text, name) {
	const nameWords = capitalisedWords(name);
	const textWords = capitalisedWords(text);
	if ((ALIASES.find((row) => row.includes(nameWords.join(" "))) ?? []).some((alias) => ` ${textWords.join(" ")} `.includes(` ${alias} `))) return true;
	if (nameWords.length > 1) return textWords.includes(initialsOf(nameWords)) || fold(text).includes(fold(name));
	return isAcronym(name) && initialsOf(textWords).includes(nameWords.join(""));
}
/** The names with a word that is nowhere on the pages: those that the passage spells otherwise, and the rest. */
function absentNames(statement, found, passage) {
	const absentKeys = new Set(statement.terms.filter((_, term) => found.counts[term] === 0).map(({ key }) => key));
	const isAbsent = (token, position, tokens) => {
		if (token.dense) return absentKeys.has(token.key + (tokens[position + 1]?.key ?? " "));
		return token.text.length > 1 && absentKeys.has(token.key);
	};
	const absent = statement.names.filter((name) => name.tokens.some(isAbsent));
	const respelt = absent.filter((name) => holdsRespelt(passage, name.text));
	return {
		respelt,
		missing: absent.filter((name) => !respelt.includes(name))
	};
}
// src/analyse/sentence/search.ts
/** Finds the sentences of the cited pages that say most of a statement. */
/** The weights of terms. An ordinary word weighs 1. */
const COMMON_WEIGHT = .4;
const NAME_WEIGHT = 1.2;
/** How fast a term loses weight with the number of sentences that hold it. */
const REPEAT_DISCOUNT = .3;
/** What a term counts for when it stands beside a sentence, or in its heading, and not in it. */
const CONTEXT_SHARE = .3;
const HEADER_SHARE = .9;
/** What a term counts for when it is found apart from the rest. */
const DISTANT_SHARE = .6;
/** A title or a menu makes poorer evidence than a sentence of the main text that says the same. */
const TITLE_SHARE = .8;
const SIDE_TEXT_SHARE = .95;
/** A passage has this many sentences, and one more for each further sentence of the statement and each further page. */
const PASSAGE_SENTENCES = 3;
const MAX_PASSAGE_SENTENCES = 8;
/** These bound the work on a long page, where nearly every sentence shares some word with the statement. */
const SHORTLIST_SENTENCES = 60;
const HOLDERS_PER_TERM = 3;
function weightOf({ token, key }, count, named) {
	const isLoneCharacter = token.dense && key.length === 1;
	const isRoughFigure = token.figure && key !== token.key;
	const saysLittle = isCommon(token) || isLoneCharacter || isRoughFigure || token.figure?.weak;
	return (named.has(token) ? NAME_WEIGHT : saysLittle ? COMMON_WEIGHT : 1) / (1 + REPEAT_DISCOUNT * Math.log(Math.max(1, count)));
}
function leadOf(index, id) {
	return index.sentence(id)?.lead ?? -1;
}
/** The sentences of a page that are worth a closer look: the heaviest, and the first few that hold each term. */
function shortlist(index, wanted, weights) {
	const ids = /* @__PURE__ */ new Set();
	const sums = new Float32Array(index.size);
	const holders = new Uint32Array(weights.length);
	index.scan(wanted, (id, term) => {
		sums[id] = (sums[id] ?? 0) + (weights[term] ?? 0);
		holders[term] = (holders[term] ?? 0) + 1;
		if (holders[term] <= HOLDERS_PER_TERM) ids.add(id);
	});
	const lightest = sums.toSorted().at(-60) ?? 0;
	let room = SHORTLIST_SENTENCES;
	for (const [id, sum] of sums.entries()) {
		const isTied = sum === lightest && sum > 0 && room > 0;
		if (sum > lightest || isTied) ids.add(id);
		if (isTied) room -= 1;
	}
	return ids;
}
function hitAt(index, id, wanted, weights) {
	const counted = /* @__PURE__ */ new Set();
	const weighNew = (sentence) => {
		let sum = 0;
		for (const term of index.termsIn(sentence, wanted)) {
			if (!counted.has(term)) sum += weights[term] ?? 0;
			counted.add(term);
		}
		return sum;
	};
	const own = weighNew(id);
	const terms = [...counted];
	const block = index.sentence(id)?.block;
	const lead = weighNew(leadOf(index, id));
	const around = isTableRow(block) ? HEADER_SHARE * lead : CONTEXT_SHARE * (lead + weighNew(id - 1) + weighNew(id + 1));
	const shareOfText = block?.main ? 1 : SIDE_TEXT_SHARE;
	return {
		index,
		id,
		terms,
		score: (own + around) * (id < index.titleCount ? TITLE_SHARE : shareOfText)
	};
}
function areAdjacent(a, b) {
	return a.index === b.index && Math.abs(a.id - b.id) === 1;
}
/** Starts from the best sentence, and adds whichever brings most of what is still missing. */
function choosePassage(hits, weights, size) {
	const passage = [];
	const missing = [...weights];
	for (let next = hits[0]; next && passage.length < size;) {
		passage.push(next);
		for (const term of next.terms) missing[term] = 0;
		next = void 0;
		let bestGain = 0;
		for (const hit of hits) {
			let gain = 0;
			for (const term of hit.terms) gain += missing[term] ?? 0;
			if (gain <= bestGain) continue;
			if (!passage.some((chosen) => areAdjacent(chosen, hit))) gain *= DISTANT_SHARE;
			if (gain > bestGain) [next, bestGain] = [hit, gain];
		}
	}
	return passage;
}
function search(statement, indexes) {
	const wanted = new WantedKeys(statement.terms.map(({ key }) => key));
	const counts = statement.terms.map(() => 0);
	const count = (_, term) => {
		counts[term] = (counts[term] ?? 0) + 1;
	};
	for (const index of indexes) index.scan(wanted, count);
	const named = new Set(statement.names.flatMap(({ tokens }) => tokens));
	const weights = statement.terms.map((term, position) => weightOf(term, counts[position] ?? 0, named));
	const hits = indexes.flatMap((index) => Array.from(shortlist(index, wanted, weights), (id) => hitAt(index, id, wanted, weights))).toSorted((a, b) => b.score - a.score || a.id - b.id);
	const size = PASSAGE_SENTENCES + (statement.parts.length - 1) + (indexes.length - 1);
	const passage = choosePassage(hits, weights, Math.min(size, MAX_PASSAGE_SENTENCES));
	const framing = passage.flatMap(({ index, id }) => {
		return [...Array.from({ length: index.titleCount }, (_, title) => title), leadOf(index, id)].flatMap((frame) => index.termsIn(frame, wanted));
	});
	return {
		weights,
		counts,
		hits,
		passage,
		framing: new Set(framing)
	};
}
// src/analyse/sentence/statement.ts
/** A citing sentence, taken apart into what the pages must bear out. */
const MIN_SENTENCE_CHARS = 12;
/** What numbers a point of a list, and says nothing. */
const LIST_MARKERS = [
	/^\s*(?:[-*•]\s|\d{1,2}\.(?=\s|\p{sc=Han})|\d{1,2}、|Step \d{1,2}\b)/u,
	/^\s*第?[一二三四五六七八九十\d][步点]?[、，,:：](?!\d)/,
	/^\s*[(（]?\d{1,2}[)）]/,
	/(?<=[:;：；。] ?)[(（]?\d[)）](?= ?\p{L})/gu
];
/** Callers may leave a citation in: a Markdown link in brackets, a link's target, or a bare address. */
const LINKS = [
	/[(（]\[[^\][]*\]\([^\s]*\)[)）]/g,
	/(?<=\])\([^\s()]*\)/g,
	/https?:\/\/[!-~]+/g
];
/** Opens a sentence that points to a page, and claims nothing about it. */
const POINTER = /^\W*(?:(?:see|sources?|references?|read more|learn more|refer to|for (?:more|further|details))\b|详见|详情|参见|参考|来源|资料来源|更多|请参|点击)/i;
/** With fewer words than this, fillers aside, a sentence is a label or a "Yes". */
const MIN_WORDS = 2;
const MAX_POINTER_WORDS = 8;
const HAN_NAME = new RegExp(`《[^《》]{1,40}》|${HAN_PLACES.join("|")}`, "g");
function isCapitalised(token) {
	return token.kind === "word" && /\p{Lu}/u.test(token.text);
}
/** Any word has a capital at the start of a sentence, or after a colon or an opening quotation mark. */
function opensSentence(token, text) {
	const before = text.slice(Math.max(0, token.start - 4), token.start);
	return token.place < 1 || /[:："“]\W*$/.test(before);
}
function namesIn(tokens, text, dense) {
	const runs = [];
	for (const [index, token] of tokens.entries()) {
		if (!isCapitalised(token)) continue;
		const run = runs.at(-1);
		const previous = tokens[index - 1];
		if (run && run.at(-1) === previous && previous?.clause === token.clause) run.push(token);
		else runs.push([token]);
	}
	const named = runs.map((run) => {
		const [first] = run;
		return first && !dense && opensSentence(first, text) && !/.\p{Lu}/u.test(first.text) && (run.length === 1 || isCommon(first)) ? run.slice(1) : run;
	}).filter((run) => run.length > 0);
	const titled = [...simplified(text).matchAll(HAN_NAME)].map(({ 0: title, index }) => tokens.filter((token) => token.kind === "word" && token.dense && token.start >= index && token.end <= index + title.length));
	return [...named, ...titled.filter((run) => run.length > 0)].map((run) => ({
		text: text.slice(run[0]?.start, run.at(-1)?.end),
		tokens: run
	}));
}
/** A scrap such as "Figure 2." or "$15." stays with its neighbour, which says what it is about. */
function sentencesOf(text) {
	const spans = [];
	for (const [start, end] of spansOf(text, "paragraph")) {
		const last = spans.at(-1);
		const isScrap = (from, to) => to - from < MIN_SENTENCE_CHARS && /\d/.test(text.slice(from, to));
		if (last && (isScrap(...last) || end === text.length && isScrap(start, end))) last[1] = end;
		else spans.push([start, end]);
	}
	return spans.map(([start, end]) => text.slice(start, end));
}
function readStatement(sentence) {
	const spaced = sentence.slice(0, MAX_STATEMENT_CHARS).replace(/\s+/g, " ");
	const text = [...LINKS, ...LIST_MARKERS].reduce((rest, marker) => rest.replace(marker, " "), spaced).trim();
	const texts = sentencesOf(text);
	const parts = texts.map(tokenize);
	const tokens = parts.flat();
	const terms = new Map(parts.flatMap(termsOf).toReversed().map((term) => [term.key, term]));
	const dense = tokens.filter((token) => token.dense).length > tokens.length / 3;
	const names = parts.flatMap((part, index) => namesIn(part, texts[index] ?? "", dense));
	const words = tokens.filter(isContent).length / (dense ? 2 : 1);
	const empty = words < MIN_WORDS || POINTER.test(text) && words <= MAX_POINTER_WORDS && !/\d/.test(text);
	return {
		text,
		parts,
		tokens,
		terms: [...terms.values()],
		names,
		dense,
		empty
	};
}
// src/analyse/sentence/score.ts
/**
* Log-odds of support: a logistic regression on the tuning rows of `bench:claims`, rounded, with no weight below zero. Chinese has its own
* weights because its terms are pairs of characters, which a rewording breaks more often than it does words.
*/
const WORD_WEIGHTS = {
	base: -2.9,
	passage: 1,
	together: 1,
	inOrder: 1.5,
	pairs: .7,
	weakestClause: 1.5
};
const CHARACTER_WEIGHTS = {
	base: -5.5,
	passage: 1.5,
	together: 0,
	inOrder: 2,
	pairs: 4.5,
	weakestClause: 2
};
/** Added to a clause's weight, so that one missing word does not make a clause of two words look unsupported. */
const CLAUSE_ALLOWANCE = {
	words: 1,
	characters: 2
};
function pairsOf(tokens) {
	const keys = tokens.filter(isContent).map(({ key }) => key);
	return keys.slice(1).map((key, index) => `${keys[index]} ${key}`);
}
function weakestClause(statement, found, confirmed) {
	const allowance = statement.dense ? CLAUSE_ALLOWANCE.characters : CLAUSE_ALLOWANCE.words;
	const partOf = new Map(statement.parts.flatMap((part, number) => part.map((token) => [token, number])));
	const shares = [...Map.groupBy(statement.terms.entries(), ([, { token }]) => `${partOf.get(token)} ${token.clause}`).values()].map((terms) => {
		let all = allowance;
		let missing = 0;
		for (const [term, { token }] of terms) {
			all += found.weights[term] ?? 0;
			if (found.counts[term] === 0 && !confirmed.has(token)) missing += found.weights[term] ?? 0;
		}
		return 1 - missing / all;
	});
	return Math.min(1, ...shares);
}
/** `confirmed` holds the figures and names that the pages state, in whatever spelling. */
function coverageOf(statement, found, lines, confirmed) {
	const shareIn = (hits, counts = () => true) => {
		const held = /* @__PURE__ */ new Set([...found.framing, ...hits.flatMap((hit) => hit.terms)]);
		let all = 0;
		let covered = 0;
		for (const [term, { token }] of statement.terms.entries()) {
			if (!counts(token)) continue;
			all += found.weights[term] ?? 0;
			if (held.has(term) || confirmed.has(token)) covered += found.weights[term] ?? 0;
		}
		return all > 0 ? covered / all : 1;
	};
	const [best] = found.passage;
	const passage = shareIn(found.passage);
	const together = shareIn(found.passage.filter((hit) => best && (hit === best || areAdjacent(hit, best))));
	const ofWords = shareIn(found.passage, (token) => !token.figure);
	const ofPredicate = shareIn(found.passage, (token) => !token.figure && !isCapitalised(token) && !isCommon(token));
	const statedPairs = new Set(lines.flatMap((line) => pairsOf(line.tokens)));
	const claimedPairs = statement.parts.flatMap(pairsOf);
	return {
		passage,
		ofWords,
		ofPredicate,
		together,
		pairs: claimedPairs.length > 0 ? claimedPairs.filter((pair) => statedPairs.has(pair)).length / claimedPairs.length : passage,
		weakestClause: weakestClause(statement, found, confirmed)
	};
}
/** `doubt` is taken off the log-odds. */
function scoreOf(coverage, dense, doubt) {
	const { base, ...weights } = dense ? CHARACTER_WEIGHTS : WORD_WEIGHTS;
	let logOdds = base - doubt;
	for (const name of Object.keys(weights)) logOdds += weights[name] * coverage[name];
	return 1 / (1 + Math.exp(-logOdds));
}
/** How near the pages come to the statement at all, from 0 to 1. */
function closenessOf({ passage, together, inOrder, pairs }) {
	return (passage + together + inOrder + pairs) / 4;
}
// src/analyse/sentence/align.ts
/** Pairs up the tokens that two sentences have in the same order, as a diff does. */
/** A shared word outweighs several shared fillers. One more point goes to a token whose neighbour is shared too. */
const WORD_POINTS = 4;
const FILLER_POINTS = 1;
/** The longest common subsequence, by dynamic programming. */
function align(claimed, stated) {
	const ours = claimed.map(({ key }) => hashOf(key));
	const theirs = stated.map(({ key }) => hashOf(key));
	const width = theirs.length + 1;
	const table = new Uint16Array((ours.length + 1) * width);
	const bestFrom = (i, j) => table[i * width + j];
	const pairing = (i, j) => {
		if (ours[i] !== theirs[j]) return 0;
		const isInRun = ours.at(i + 1) === theirs.at(j + 1) || i > 0 && j > 0 && ours[i - 1] === theirs[j - 1];
		return (claimed[i]?.kind === "filler" ? FILLER_POINTS : WORD_POINTS) + Number(isInRun) + bestFrom(i + 1, j + 1);
	};
	for (let i = ours.length - 1; i >= 0; i -= 1) for (let j = theirs.length - 1; j >= 0; j -= 1) table[i * width + j] = Math.max(bestFrom(i + 1, j), bestFrom(i, j + 1), pairing(i, j));
	const pairs = [];
	for (let i = 0, j = 0; bestFrom(i, j) > 0;) if (bestFrom(i, j) === pairing(i, j)) {
		pairs.push([i, j]);
		i += 1;
		j += 1;
	} else if (bestFrom(i, j) === bestFrom(i + 1, j)) i += 1;
	else j += 1;
	return {
		claimed: {
			tokens: claimed,
			twins: new Map(pairs)
		},
		stated: {
			tokens: stated,
			twins: new Map(pairs.map(([i, j]) => [j, i]))
		},
		shared: pairs.filter(([i]) => isContent(claimed[i])).length
	};
}
function wordsNotIn(tokens, keys) {
	return tokens.filter((token) => token.kind === "word" && !keys.has(token.key));
}
function gapsOf(alignment) {
	const [ours, theirs] = [alignment.claimed.tokens, alignment.stated.tokens];
	const ourKeys = new Set(ours.map(({ key }) => key));
	const theirKeys = new Set(theirs.map(({ key }) => key));
	const gaps = [];
	let [lastI, lastJ] = [-1, -1];
	for (const [i, j] of [...alignment.claimed.twins, [ours.length, theirs.length]]) {
		const [before, after] = [ours[lastI], ours[i]];
		const claimed = ours.slice(lastI + 1, i);
		const all = theirs.slice(lastJ + 1, j);
		const room = claimed.length + 1;
		const stated = before && after ? all : before ? all.slice(0, room) : all.slice(-room);
		const added = wordsNotIn(claimed, theirKeys);
		const removed = wordsNotIn(stated, ourKeys);
		if (added.length > 0 && removed.length > 0) gaps.push({
			claimed,
			stated,
			added,
			removed,
			before,
			after,
			isWhole: stated.length === all.length
		});
		lastI = i;
		lastJ = j;
	}
	return gaps;
}
// src/analyse/sentence/negation.ts
/** A negation denies what follows within this many words. */
const NEGATION_REACH = 3;
/** Where the other sentence has this token: in the same order if it can, or else as a word anywhere. */
function twinOf(position, side, other) {
	const token = side.tokens[position];
	const inOrder = side.twins.get(position);
	if (inOrder !== void 0 || !token || token.dense) return inOrder ?? -1;
	return other.tokens.findIndex(({ key }) => key === token.key);
}
/** The positions of the words that the negation at `position` may deny, the nearest first. */
function scopeOf(position, tokens) {
	const negation = tokens[position];
	const following = [];
	for (let at = position + 1; at < tokens.length; at += 1) {
		const token = tokens[at];
		if (token.clause !== negation.clause || token.place - negation.place > NEGATION_REACH) break;
		if (isContent(token)) following.push(at);
	}
	return following.length > 0 ? following : [position - 1];
}
function isPlain(position, denied, side, other) {
	const before = side.tokens.findLastIndex((token, at) => at < position && isContent(token));
	const twinBefore = before < 0 ? -1 : side.twins.get(before);
	const twin = side.twins.get(denied);
	if (twinBefore === void 0 || twin === void 0) return false;
	return ![...side.tokens.slice(position + 1, denied), ...other.tokens.slice(twinBefore + 1, twin)].some(isContent);
}
function negationsOf(side, other) {
	const spare = other.tokens.filter((token, at) => token.kind === "negation" && !other.twins.has(at));
	return side.tokens.flatMap((token, position) => {
		if (token.kind !== "negation" || side.twins.has(position)) return [];
		const at = scopeOf(position, side.tokens).find((each) => twinOf(each, side, other) >= 0);
		if (at === void 0) return [];
		const twinClause = other.tokens[twinOf(at, side, other)]?.clause;
		if (spare.some(({ clause }) => clause === twinClause)) return [];
		return [{
			denied: side.tokens[at],
			plain: spare.length === 0 && isPlain(position, at, side, other)
		}];
	});
}
/** The negations of either sentence that the other has nothing for. */
function loneNegations({ claimed, stated }) {
	return [...negationsOf(claimed, stated), ...negationsOf(stated, claimed)];
}
// src/analyse/sentence/wording.ts
/** Lays a statement beside its passage word by word, to find a denial, an opposite or another name. */
/** A swapped name or word is shorter than this, in words. */
const MAX_SWAP_WORDS = 4;
/** Names that begin with this many of the same letters may be forms of one: Italy and Italian, Will and William. */
const SHARED_NAME_CHARS = 3;
const MAX_TIED_LINES = 3;
/** Words are compared for what they are about only where this much of the rest of the sentence is the same. */
const SAME_SENTENCE_SHARE = .8;
const NO_ASSERTION = [/[?？]/, /\b(myths?|misconceptions?|hoax|falsely|debunked|rumou?rs?)\b|谣言|误区|网传/i];
const OPPOSED = new Set(OPPOSITES.flatMap((row) => {
	const [these = [], those = []] = row.split("/").map((side) => side.split(",").map(keyOfWord));
	return these.flatMap((one) => those.flatMap((other) => [`${one}/${other}`, `${other}/${one}`]));
}));
function lengthOf(tokens) {
	return (tokens.at(-1)?.place ?? 0) - (tokens[0]?.place ?? 0);
}
function textOf(tokens) {
	return tokens.map(({ key }) => key).join("");
}
function wordsOf(tokens) {
	return tokens.map(({ text }) => text).join(" ");
}
function isHanPerson(tokens) {
	return /^\p{sc=Han}{2,3}$/u.test(textOf(tokens)) && "王李张刘陈杨黄赵吴徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾韦邹孟熊秦邱尹薛雷侯".includes(textOf(tokens).charAt(0));
}
/** Whether two names stand in one place: `plain` where both are surely names, and whole ones. */
function compareNames(gap, named) {
	const { claimed, stated } = gap;
	if (claimed.some((token) => token.dense)) {
		const holdsPlace = (tokens) => HAN_PLACES.includes(textOf(tokens));
		if ((gap.after ? [[], [gap.after]] : [[]]).some((tail) => holdsPlace([...claimed, ...tail]) && holdsPlace([...stated, ...tail]))) return "plain";
		return !gap.before && gap.isWhole && claimed.length > 1 && stated.length > 1 || isHanPerson(claimed) && isHanPerson(stated) ? "likely" : void 0;
	}
	if (![claimed, stated].every((side) => side.filter(isContent).every(isCapitalised)) || !gap.before && !gap.isWhole) return void 0;
	if (!claimed.some((token) => named.has(token))) return claimed.some(isCommon) ? void 0 : "likely";
	const isPartOfName = [gap.before, gap.after].some((token) => token && isCapitalised(token) && token.place > 1);
	const statedIsName = gap.before !== void 0 || stated.filter(isContent).length > 1;
	const [ours, theirs] = [wordsOf(claimed), wordsOf(stated)];
	const mayBeOneName = isAcronym(ours) || isAcronym(theirs) || ours.startsWith(theirs.slice(0, SHARED_NAME_CHARS));
	return !isPartOfName && statedIsName && !mayBeOneName ? "plain" : "likely";
}
/** What it means that the statement has some words where the line has others. */
function readGap(gap, named) {
	if (lengthOf(gap.claimed) >= MAX_SWAP_WORDS || lengthOf(gap.stated) >= 8) return void 0;
	const isShort = lengthOf(gap.stated) < MAX_SWAP_WORDS;
	if (gap.claimed.some((token) => named.has(token)) && holdsRespelt(wordsOf(gap.stated), wordsOf(gap.claimed))) return void 0;
	const names = isShort ? compareNames(gap, named) : void 0;
	if (gap.added.some((one) => gap.removed.some((other) => OPPOSED.has(`${one.key}/${other.key}`))) && !gap.claimed.some((token) => named.has(token)) && !isHanPerson(gap.claimed)) {
		const isOneWord = (tokens) => lengthOf(tokens) < 1;
		return {
			kind: "opposite",
			plain: isShort && isOneWord(gap.added) && isOneWord(gap.removed)
		};
	}
	if (names) return {
		kind: "name",
		plain: names === "plain"
	};
	return isShort ? {
		kind: "word",
		plain: false
	} : void 0;
}
/** "Leeds beat Hull" against "Hull beat Leeds": the same words between two names, and the names the other way round. */
function hasTurnedNames(part, line, named) {
	const runs = [];
	for (const token of part) {
		const isName = named.has(token) || isCapitalised(token);
		if (runs.at(-1)?.isName === isName) runs.at(-1)?.tokens.push(token);
		else runs.push({
			isName,
			tokens: [token]
		});
	}
	const spell = (tokens) => ` ${tokens.map(({ key }) => key).join(" ")} `;
	const stated = spell(line.tokens);
	return runs.some(({ isName, tokens: between }, index) => {
		const [first, second] = [runs[index - 1]?.tokens, runs[index + 1]?.tokens];
		if (isName || !first || !second || !between.some(isContent)) return false;
		return stated.includes(spell([
			...second,
			...between,
			...first
		])) && !stated.includes(spell([
			...first,
			...between,
			...second
		]));
	});
}
function differencesOf(alignment, line, named) {
	const { claimed, shared } = alignment;
	const words = claimed.tokens.filter(isContent).length;
	const differences = loneNegations(alignment).map(({ plain }) => ({
		kind: "negation",
		plain,
		restInOrder: shared / words,
		line
	}));
	for (const gap of gapsOf(alignment)) {
		const swap = readGap(gap, named);
		const restInOrder = shared / (words - gap.claimed.filter(isContent).length + .5);
		if (!swap) continue;
		const isDoubtfulName = swap.kind === "name" && !swap.plain && restInOrder < SAME_SENTENCE_SHARE;
		differences.push({
			...swap,
			...isDoubtfulName && { kind: "word" },
			restInOrder,
			line
		});
	}
	if (hasTurnedNames(claimed.tokens, line, named)) differences.push({
		kind: "name",
		plain: false,
		restInOrder: 0,
		line
	});
	return differences;
}
/** A further line of the passage differs by a negation, over a word that the closest line does not supply. */
function deniesTheRest(line, part, closest) {
	if (![...part, ...line.tokens].some(({ kind }) => kind === "negation")) return false;
	return loneNegations(align(part, line.tokens)).some(({ denied }) => closest.tokens.every(({ key }) => key !== denied.key));
}
/** A line that asks something, or reports it as a myth, has the words of a claim and does not make it. */
function withholdsAssent({ index, id }, statement) {
	return NO_ASSERTION.some((pattern) => pattern.test(index.textOf(id)) && !pattern.test(statement.text));
}
/** Of the lines that have most of a sentence's words, the one that differs least from it. */
function closestOf(part, lines, statement) {
	const named = new Set(statement.names.flatMap(({ tokens }) => tokens));
	const words = part.filter(isContent);
	const counts = lines.map((line) => {
		const keys = new Set(line.tokens.map(({ key }) => key));
		return words.filter(({ key }) => keys.has(key)).length;
	});
	const most = Math.max(1, ...counts);
	const comparisons = lines.filter((_, position) => counts[position] === most).slice(0, MAX_TIED_LINES).map((line) => {
		const alignment = align(part, line.tokens);
		const differences = differencesOf(alignment, line, named);
		if (withholdsAssent(line, statement)) differences.push(unplainNegation(line));
		return {
			line,
			shared: alignment.shared,
			differences
		};
	});
	const weighty = ({ differences }) => differences.filter(({ kind }) => kind !== "word").length;
	return comparisons.toSorted((a, b) => b.shared - a.shared || weighty(a) - weighty(b))[0];
}
function unplainNegation(line) {
	return {
		kind: "negation",
		plain: false,
		restInOrder: 0,
		line
	};
}
/** Holds each sentence of the statement against the passage. A runner-up stands in where it says the same better. */
function compareWording(statement, passage, runnersUp) {
	const lines = [.../* @__PURE__ */ new Set([...passage, ...runnersUp])];
	const differences = [];
	let inOrder = 0;
	for (const part of statement.parts) {
		const closest = closestOf(part, lines, statement);
		if (!closest) continue;
		const denying = passage.filter((line) => line !== closest.line && deniesTheRest(line, part, closest.line));
		inOrder += closest.shared;
		differences.push(...closest.differences, ...denying.map(unplainNegation));
	}
	return {
		inOrder: inOrder / Math.max(1, statement.tokens.filter(isContent).length),
		differences
	};
}
// src/analyse/sentence/findings.ts
/** Gathers what some pages say of a sentence. `judge.ts` draws the verdict from it. */
/** A page need not have a word such as "one", unless it has another number in that place. */
function isDoubtful({ stated, rival, figure }) {
	return rival !== void 0 || !stated && !figure.weak;
}
function examine(statement, indexes) {
	const found = search(statement, indexes);
	const reader = new LineReader();
	const lines = found.passage.map((hit) => reader.read(hit));
	const [best, ...rest] = found.hits.slice(0, 3);
	const runnersUp = rest.filter(({ terms }) => terms.length >= (best?.terms.length ?? 0)).map((hit) => reader.read(hit));
	const figures = checkFigures(statement, found, reader);
	const { inOrder, differences } = compareWording(statement, lines, runnersUp);
	const names = absentNames(statement, found, found.passage.map(({ index, id }) => index.textOf(id)).join(" "));
	const statedFigures = figures.filter(({ stated }) => stated).map(({ token }) => token);
	return {
		statement,
		found,
		coverage: {
			...coverageOf(statement, found, lines, /* @__PURE__ */ new Set([...statedFigures, ...names.respelt.flatMap(({ tokens }) => tokens)])),
			inOrder
		},
		doubtfulFigures: figures.filter(isDoubtful),
		missingNames: names.missing,
		differences
	};
}
// src/analyse/sentence/language.ts
/** Whether a sentence and a page are in languages whose words cannot be compared. */
const SAMPLE_CHARS = 1500;
/** The sample is taken from this many places, spread over the page. */
const SAMPLE_PLACES = 10;
const HAN = /\p{sc=Han}/gu;
/** A page with fewer Chinese characters than this has them in a menu or a name. */
const CHINESE_PAGE_SHARE = .1;
const sampleOf = oncePerPage((page) => {
	const prose = page.blocks.filter(({ main, kind }) => main && kind !== "code");
	const blocks = prose.length > 0 ? prose : page.blocks;
	const stride = Math.max(1, Math.floor(blocks.length / SAMPLE_PLACES));
	const places = blocks.filter((_, index) => index % stride === 0);
	return Array.from(places, (_, place) => blocks.slice(place * stride, (place + 1) * stride).reduce((a, b) => b.text.length > a.text.length ? b : a)).map(({ text }) => text.slice(0, SAMPLE_CHARS / places.length)).join("\n");
});
function count(text, pattern) {
	return text.match(pattern)?.length ?? 0;
}
function isInOtherLanguage(sentence, page) {
	const sample = sampleOf(page);
	if (count(sentence, HAN) > 1 !== count(sample, HAN) > CHINESE_PAGE_SHARE * sample.length) return sample.trim() !== "";
	return inOtherLanguage(sentence, sample);
}
// src/analyse/sentence/judge.ts
/** The text judge: says how far the words of some pages bear out a sentence. It is pure, and uses no model. */
/** Under 5% of unsupported sentences reach this score. */
const SUPPORTED_SCORE = .715;
/** A long name can carry the score of a short sentence, so what is said of it has to be on the page as well. */
const MIN_PREDICATE_COVERAGE = .6;
/** Under 5% of supported sentences are less close than this. Chinese characters meet by chance more than words do. */
const MIN_CLOSENESS = {
	words: .235,
	characters: .42
};
/** A figure is contradicted only by a passage that has this much of the sentence's words. */
const FIGURE_CONFLICT_COVERAGE = .62;
/** A word is contradicted only by a sentence that has this much of the rest, in order. */
const WORDING_CONFLICT_COVERAGE = .8;
/** A passage with less of the sentence than this shares a word by chance, and is not shown. */
const MIN_EVIDENCE_COVERAGE = .15;
/** What each doubt takes off the log-odds of the score. Fitted along with the weights in score.ts, and rounded. */
const DOUBT = {
	figure: .7,
	missingFigure: 1.2,
	missingName: .6,
	negation: 2,
	opposite: 1.3,
	name: 1.1,
	word: .5
};
/** Keeps every other claim below the `supported` ones, however alike its words are. */
const SCORE_SHARE = {
	supported: 1,
	unclear: SUPPORTED_SCORE,
	unsupported: SUPPORTED_SCORE,
	conflict: .1
};
const NOTHING_ASSERTED = {
	support: "unclear",
	score: 0,
	by: "text"
};
function contradictedFigure({ coverage, doubtfulFigures, missingNames }) {
	const contradicted = doubtfulFigures.filter(({ rival }) => rival);
	const rival = contradicted[0]?.rival;
	if (!rival || coverage.ofWords < FIGURE_CONFLICT_COVERAGE) return void 0;
	const datesDiffer = contradicted.some(({ figure }) => isDate(figure));
	const amountsDiffer = contradicted.some(({ figure }) => !isDate(figure));
	const isOtherOccasion = datesDiffer && amountsDiffer && contradicted.some(({ missing }) => missing);
	if (missingNames.length > 0 || isOtherOccasion) return void 0;
	return {
		index: rival.line.index,
		id: rival.line.id,
		words: rival.token.text
	};
}
/** Two differences may cancel out, as "not before" and "after" do. */
function contradictedWording({ differences, doubtfulFigures }) {
	const [difference, ...others] = differences;
	if (!difference?.plain || others.length > 0 || doubtfulFigures.length > 0) return void 0;
	return difference.restInOrder >= WORDING_CONFLICT_COVERAGE ? difference.line : void 0;
}
function doubtOf({ statement, doubtfulFigures, missingNames, differences }) {
	const kinds = new Set(differences.map(({ kind }) => kind));
	const likeness = Math.max(0, ...differences.filter(({ kind }) => kind === "negation").map((each) => each.restInOrder));
	let doubt = DOUBT.negation * likeness;
	if (kinds.has("opposite")) doubt += DOUBT.opposite;
	if (kinds.has("name")) doubt += DOUBT.name;
	if (kinds.has("word") && !statement.dense) doubt += DOUBT.word;
	if (doubtfulFigures.length > 0) doubt += DOUBT.figure;
	if (doubtfulFigures.some(({ missing }) => missing)) doubt += DOUBT.missingFigure;
	if (missingNames.length > 0) doubt += DOUBT.missingName;
	return doubt;
}
function isBorneOut({ coverage, doubtfulFigures, missingNames, differences }, score) {
	const lacksNothing = doubtfulFigures.length === 0 && missingNames.length === 0;
	return score >= SUPPORTED_SCORE && coverage.ofPredicate >= MIN_PREDICATE_COVERAGE && lacksNothing && differences.every(({ kind }) => kind === "word");
}
function isClose({ statement, coverage }) {
	return closenessOf(coverage) >= (statement.dense ? MIN_CLOSENESS.characters : MIN_CLOSENESS.words);
}
/** Across languages only figures and names can meet, so that one of them is enough to show a passage. */
function closestPassage({ statement, found, coverage }, isTranslated) {
	const [best] = found.passage;
	if (!best || coverage.passage >= MIN_EVIDENCE_COVERAGE) return best;
	return best.terms.some((term) => !statement.terms[term]?.token.figure?.weak) && isTranslated() ? best : void 0;
}
function missingOf({ statement, doubtfulFigures, missingNames }, isTranslated) {
	const figures = doubtfulFigures.flatMap(({ missing }) => missing ?? []);
	const isLeftAsItIs = ({ tokens }) => statement.dense && tokens.every(({ dense }) => !dense);
	const names = missingNames.filter((name) => isLeftAsItIs(name) || !isTranslated()).map(({ text }) => text);
	return [.../* @__PURE__ */ new Set([...figures, ...names])];
}
/** Judges a sentence on the pages that it cites, together. */
function judgeClaim(sentence, pages) {
	const whole = readStatement(sentence);
	if (pages.some(({ blocks }) => blocks.length > 0) && whole.empty) return NOTHING_ASSERTED;
	const cited = [...new Set(pages)].map((page) => indexOf(page));
	const indexes = cited.filter(({ size }) => size > 0);
	if (indexes.length === 0) return { support: "unchecked" };
	const asserted = withoutAttribution(sentence, indexes.map(({ page }) => page));
	const findings = examine(asserted === sentence ? whole : readStatement(asserted), indexes);
	const { statement, found, coverage } = findings;
	if (statement.empty) return NOTHING_ASSERTED;
	const conflict = contradictedFigure(findings) ?? contradictedWording(findings);
	const likeness = scoreOf(coverage, statement.dense, doubtOf(findings));
	let translated;
	const isTranslated = () => translated ??= indexes.some(({ page }) => isInOtherLanguage(statement.text, page));
	const allRead = indexes.length === cited.length && indexes.every((index) => index.complete);
	let support = "unclear";
	if (conflict) support = "conflict";
	else if (sentence.length >= 1200) support = "unclear";
	else if (isBorneOut(findings, likeness)) support = "supported";
	else if (!isClose(findings) && allRead && !isTranslated()) support = "unsupported";
	const spot = conflict ?? closestPassage(findings, isTranslated);
	const missing = missingOf(findings, isTranslated);
	return {
		support,
		score: Number((likeness * SCORE_SHARE[support]).toFixed(4)),
		...spot && { evidence: evidenceAt(spot, statement, found) },
		...missing.length > 0 && { missing },
		by: "text"
	};
}
/** Judges a sentence on a text that the caller already has. The result always has a `score`. */
function checkClaim(sentence, text) {
	const { evidence, score = 0, ...opinion } = judgeClaim(sentence, [pageFromText(text)]);
	return {
		text: sentence,
		...opinion,
		score,
		...evidence && { evidence: evidence.text }
	};
}
// src/extract/json.ts
const KEYS = [
	"url",
	"title",
	"quote",
	"claim"
];
const EXAMPLE = "{\"url\": \"https://…\", \"title\": \"…\", \"quote\": \"…\", \"claim\": \"…\"}";
/** How many unknown keys a warning names, and how much of each. */
const NAMED_KEYS = 10;
const KEY_CHARS = 40;
/** The start of an object, which no Markdown has: `{"`, or a key written without its quotes. */
const OBJECT_START = /^\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_OBJECTS = /^\s*\[\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_URLS = /^\s*\[\s*"https?:\/\/[^\s"]*"\s*[,\]]/i;
/** JSON has no comments. An array after one is reported as invalid, where as prose it would lose its titles. */
const LEADING_COMMENTS = /^(\s*(\/\/|\/\*|#).*\n){1,20}/;
const FENCE_LINE = /^[ \t]*(`{3,}|~{3,})[\w-]*[ \t]*$/gm;
function invalid(name, fault) {
	return new UsageError(`${name} ${fault}. Each citation must be one object, such as ${EXAMPLE}.`);
}
/** An item's fields, by their names in lower case. A bare string is a URL. */
function fieldsOf({ value, name }) {
	if (typeof value === "string") return /* @__PURE__ */ new Map([["url", value]]);
	if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalid(name, "is not an object");
	return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}
function citationOf(fields, { name, at }) {
	const [url, title, quote, claim] = KEYS.map((key) => {
		const field = fields.get(key) ?? "";
		if (typeof field !== "string") throw invalid(name, `has a "${key}" that is not text`);
		return oneLine(field) || void 0;
	});
	if (!url) throw invalid(name, "has no \"url\"");
	return {
		url,
		title,
		quote,
		claim,
		at
	};
}
/** A mistyped key would otherwise turn a check of a title or a quote into no check, in silence. */
function unknownKeyWarning([key, name]) {
	const shown = phrase(key, KEY_CHARS) ?? "";
	return {
		code: "unknown-key",
		message: `${name} has the unknown key "${shown}", which is ignored. The keys are ${KEYS.join(", ")}.`,
		values: { key: shown }
	};
}
function documentOfItems(items) {
	/** Each unknown key, and the first item that has it. */
	const unknownKeys = /* @__PURE__ */ new Map();
	const citations = items.map((item) => {
		const fields = fieldsOf(item);
		for (const key of fields.keys()) if (!KEYS.includes(key) && !unknownKeys.has(key)) unknownKeys.set(key, item.name);
		return citationOf(fields, item);
	});
	const warnings = [...unknownKeys].slice(0, NAMED_KEYS).map(unknownKeyWarning);
	return documentOf({
		citations,
		warnings
	});
}
/** Citations that a program gives as an array of `{ url, title?, quote?, claim? }`. */
function readCitationList(values) {
	return documentOfItems(Array.from(values, (value, index) => ({
		value,
		name: `Item ${index + 1}`
	})));
}
/** Where each item of a valid JSON array stands. `JSON.parse` keeps no positions. */
function itemPositions(json) {
	const positions = [];
	let line = 1;
	let depth = 0;
	let inString = false;
	let item;
	for (let offset = 0; offset < json.length; offset += 1) {
		const character = json.charAt(offset);
		if (inString) {
			if (character === "\\") offset += 1;
			inString = character !== "\"";
			continue;
		}
		if (character === "\n") line += 1;
		if (character <= " ") continue;
		if (depth === 1 && (character === "," || character === "]")) {
			if (item) positions.push({
				...item,
				end: offset
			});
			item = void 0;
		} else if (depth === 1) item ??= {
			start: offset,
			line
		};
		if (character === "\"") inString = true;
		else if (character === "[" || character === "{") depth += 1;
		else if (character === "]" || character === "}") depth -= 1;
	}
	return positions;
}
function arrayItems(json) {
	let values;
	try {
		values = JSON.parse(json);
	} catch (error) {
		const line = /\(line (\d+)/.exec(error.message)?.[1];
		throw invalid("The array", `is not valid JSON${line ? ` at line ${line}` : ""}`);
	}
	return itemPositions(json).map((at, index) => ({
		value: values[index],
		name: `Item ${index + 1} (line ${at.line})`,
		at
	}));
}
function lineItems(json) {
	const items = [];
	let start = 0;
	for (const [index, text] of json.split("\n").entries()) {
		const at = {
			start,
			end: start + text.length,
			line: index + 1
		};
		start = at.end + 1;
		if (!text.trim()) continue;
		const whole = items.length === 0 ? parseJson(json) : void 0;
		const name = `Line ${at.line}`;
		if (whole) return [{
			value: whole,
			name,
			at
		}];
		const value = parseJson(text.trim());
		if (value === void 0) throw invalid(name, "is not valid JSON");
		items.push({
			value,
			name,
			at
		});
	}
	return items;
}
/** JSON copied from a chat often stands inside one code fence. Its lines keep their numbers. */
function withoutFence(text) {
	return /^\s*(```|~~~)/.test(text) && /(```|~~~)$/.test(text.trimEnd().slice(-3)) && text.match(FENCE_LINE)?.length === 2 ? text.replace(FENCE_LINE, "") : text;
}
/** Looks at the later lines too, so that a broken first line is reported instead of turning the input into prose. */
function isJsonLines(text) {
	if (OBJECT_START.test(text)) return true;
	const laterLines = text.trim().split("\n").slice(1);
	return laterLines.length > 0 && laterLines.every((line) => !line.trim() || OBJECT_START.test(line));
}
/** Reads JSON Lines or a JSON array. Gives nothing for a text that is neither. */
function readJson(text) {
	const json = withoutFence(text);
	if (ARRAY_OF_OBJECTS.test(json.replace(LEADING_COMMENTS, "")) || ARRAY_OF_URLS.test(json) && parseJson(json) !== void 0) return documentOfItems(arrayItems(json));
	return isJsonLines(json) ? documentOfItems(lineItems(json)) : void 0;
}
export { isInOtherLanguage as a, indexOf as c, judgeClaim as i, oncePerPage as l, readJson as n, readStatement as o, checkClaim as r, search as s, readCitationList as t, pageFromText as u };
