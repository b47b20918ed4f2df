#!/usr/bin/env node
import { n as unwritable } from "./chunks/file-errors.js";
import { n as analysis } from "./chunks/thread.js";
import { n as VERSION } from "./chunks/package.js";
import { t as SearchError } from "./chunks/errors2.js";
import { n as cut, r as messageOf, s as stripControls } from "./chunks/sanitize.js";
import { t as UsageError } from "./chunks/errors.js";
import { n as MAX_READ_CHARS, t as DEFAULT_READ_CHARS } from "./chunks/reading.js";
import { i as progressLine } from "./chunks/wording2.js";
import { enableCompileCache } from "node:module";
import { styleText } from "node:util";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { fstatSync, writeFileSync } from "node:fs";
// src/cli/judge-flag.ts
const VENDORS = {
	deepseek: {
		baseURL: "https://api.deepseek.com",
		apiKeyEnv: "DEEPSEEK_API_KEY"
	},
	openai: {
		baseURL: "https://api.openai.com/v1",
		apiKeyEnv: "OPENAI_API_KEY"
	},
	ollama: { baseURL: "http://127.0.0.1:11434/v1" }
};
/** A model's own name may hold a slash too. */
function parseJudge(typed) {
	const [, vendor = "", model] = /^\s*([a-z]+)\s*\/\s*(\S*[^\s/])\/?\s*$/i.exec(typed) ?? [];
	const known = Object.hasOwn(VENDORS, vendor.toLowerCase()) ? VENDORS[vendor.toLowerCase()] : void 0;
	if (known && model) return {
		...known,
		model
	};
	throw new InvalidArgumentError(`Give a vendor (${Object.keys(VENDORS).join(", ")}) and a model, as in deepseek/deepseek-flash. For another endpoint, set VERIFIED_SEARCH_JUDGE_BASE_URL, _JUDGE_MODEL and _JUDGE_API_KEY.`);
}
// src/cli/program.ts
const HELP = `
Settings come from --config, from --dsh, or else from the environment:
  VERIFIED_SEARCH_BASE_URL, _API_KEY, _MODEL and _API_SPEC for one engine;
  _TIMEOUT_MS, _MAX_ATTEMPTS, _MAX_SOURCES, _VERIFY (on, off), _VERIFY_TIMEOUT_MS,
  _VERIFY_CONCURRENCY, _VERIFY_ALLOW_HOSTS. The prefix J_SEARCH_ works too.
  _JUDGE_BASE_URL, _JUDGE_MODEL and _JUDGE_API_KEY name any OpenAI-compatible model judge.
  _REPLIES (correct, mark, off) and _OPEN (found, any) are for the hook.
  BOCHA_API_KEY sets up Bocha. With nothing set, queries go to Exa and Tavily with no key.
  verify, read and hook need no engine.

Examples:
  verified-search search "Node.js LTS schedule" --freshness month
  verified-search search 新能源汽车 销量 --include-domain gov.cn --json
  verified-search verify report.docx --judge deepseek/deepseek-flash --html checked.html
  verified-search verify docs "notes/**/*.md" --strict --exclude intranet.example
  verified-search read https://nodejs.org/en/about/previous-releases --query "end of life"
  verified-search check --detect
  verified-search check --dsh web

Exit status: 0 success; 1 the search, the check or the reading failed, or verify
found a dead, refused or mismatched link (--strict adds more); 2 a wrong call or
configuration, or a file that could not be read or written; 130 Ctrl-C
stopped verify, which prints what it had found. hook always gives 0.`;
/** A parser for a whole number of at least `min`. The code that uses the number deals with a large one. */
function wholeNumber(min, range) {
	return (typed) => {
		const digits = typed.normalize("NFKC").trim();
		if (!/^\d+$/.test(digits) || Number(digits) < min) throw new InvalidArgumentError(`Give a whole number ${range}.`);
		return Number(digits);
	};
}
/** An empty value is most often a shell variable that was not set. */
function notBlank(typed) {
	if (!typed.trim()) throw new InvalidArgumentError("It is empty.");
	return typed;
}
function repeated(typed, earlier = []) {
	return [...earlier, notBlank(typed).trim()];
}
function addSearch(program, perform) {
	program.command("search").description("search once, and check the cited pages and sentences").argument("<query...>", "what to search for").option("--freshness <when>", "day, week, month, year, 2025-04-06 or 2025-01-01..2025-04-06").option("--max-sources <n>", `how many sources to list, at most 50`, wholeNumber(1, `from 1 to 50`)).option("--include-domain <domain>", "give only this site and its subdomains (may be repeated)", repeated).option("--exclude-domain <domain>", "leave out this site and its subdomains (may be repeated)", repeated).option("--engine <id>", "use this engine alone").action(async (words, _, command) => {
		const { search } = await import("./chunks/search.js");
		await perform((terminal) => search(words.join(" "), command.optsWithGlobals(), terminal));
	});
}
function addVerify(program, perform) {
	program.command("verify").description("check the links and sentences of Markdown, text, HTML, .docx, PDF or JSON").argument("[path...]", "files, folders or patterns (default: standard input)").option("--strict", "also fail on a sentence that its page does not support, a citation with no link, or no page read").option("--html <file>", "also write a self-contained report to hand on", notBlank).option("--docx <file>", "also write a copy of a Word document, with a comment at each problem", notBlank).option("--baseline <file>", "accept the findings that this file lists: they are only counted", notBlank).option("--update-baseline", "write today's findings to the baseline, and succeed").option("--exclude <text>", "skip links whose URL contains this text (may be repeated)", repeated).option("--archive", "ask the Wayback Machine about dead links").action(async (paths, _, command) => {
		analysis.start();
		const { verify } = await import("./chunks/verify.js");
		await perform((terminal) => verify(paths, command.optsWithGlobals(), terminal));
	});
}
function addRead(program, perform) {
	program.command("read").description("print the main text of a page or a PDF as Markdown").argument("<url>", "the page to read").option("--query <text>", "bring the passages that fit this first").option("--offset <n>", "start at this character", wholeNumber(0, "from 0 up")).option("--max-chars <n>", `how much to print (default: ${DEFAULT_READ_CHARS}, at most ${MAX_READ_CHARS})`, wholeNumber(1, `from 1 to ${MAX_READ_CHARS}`)).action(async (url, _, command) => {
		analysis.start();
		const { read } = await import("./chunks/read2.js");
		await perform((terminal) => read(url, command.optsWithGlobals(), terminal));
	});
}
function addCheck(program, perform) {
	program.command("check").description("test whether each engine really searches (also: --check)").option("--engine <id>", "check this engine alone").option("--detect", "try every model spec on the endpoint, and name the one to use").action(async (_, command) => {
		const { check } = await import("./chunks/check.js");
		await perform((terminal) => check(command.optsWithGlobals(), terminal));
	});
}
function addMcp(program, perform) {
	program.command("mcp").description("serve MCP on standard input and output (also: no command, when input is no terminal)").option("--structured", "give Claude Code and Codex structured content too, which they show in place of the text").action(async (_, command) => {
		const { mcp } = await import("./chunks/mcp.js");
		await perform((terminal) => mcp(command.optsWithGlobals(), terminal));
	});
}
function addHook(program, perform) {
	program.command("hook").description("check an agent's final reply, as a stop hook of Claude Code, Codex or Gemini CLI").action(async (_, command) => {
		const { hook } = await import("./chunks/hook.js");
		await perform((terminal) => hook(command.optsWithGlobals(), terminal));
	});
}
function programOf({ stdout, stderr }, perform) {
	const program = new Command("verified-search").description("Web search with checked citations, as a command and as an MCP server.").version(VERSION).option("--json", "print JSON").addOption(new Option("--config <file>", "take settings from a dsh patch file").conflicts("dsh")).option("--dsh <profile>", "take settings and keys from a dsh profile").option("--judge <vendor/model>", "have a model judge the sentences: deepseek/…, openai/… or ollama/…", parseJudge).configureHelp({ showGlobalOptions: true }).configureOutput({
		writeOut: (text) => stdout.write(text),
		writeErr: (text) => stderr.write(text),
		outputError: (text, write) => write(stripControls(text))
	}).addHelpText("afterAll", HELP).exitOverride();
	for (const add of [
		addSearch,
		addVerify,
		addRead,
		addCheck,
		addMcp,
		addHook
	]) add(program, perform);
	return program;
}
function isSharedFlag(arg, index, args) {
	return /^--(config|dsh|judge)$/.test(args[index - 1] ?? "") || /^--(json$|(config|dsh|judge)(=|$))/.test(arg);
}
/** Adds the command to the two calls that name none: `--check`, and an MCP client's start with only settings. */
function withCommand(args, { stdin }) {
	const endOfFlags = args.includes("--") ? args.indexOf("--") : args.length;
	const checkFlag = args.slice(0, endOfFlags).indexOf("--check");
	if (checkFlag >= 0) return ["check", ...args.toSpliced(checkFlag, 1)];
	if (args.every(isSharedFlag) && !stdin.isTTY) return ["mcp", ...args];
	return [...args];
}
function commandOf(args) {
	return args.find((arg, index) => !arg.startsWith("-") && !isSharedFlag(arg, index, args));
}
function exitStatusOf(error) {
	if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
	const lacksKeys = error instanceof SearchError && error.lacksKeys;
	return error instanceof UsageError || lacksKeys ? 2 : 1;
}
/** Runs the command that the arguments name, and gives its exit status. Never rejects. */
async function run(args, terminal) {
	let status = 0;
	const program = programOf(terminal.process, async (command) => {
		status = await command(terminal);
	});
	try {
		await program.parseAsync(withCommand(args, terminal.process), { from: "user" });
		return status;
	} catch (error) {
		if (!(error instanceof CommanderError)) terminal.printError(stripControls(messageOf(error)));
		return commandOf(args) === "hook" ? 0 : exitStatusOf(error);
	}
}
// src/cli/terminal.ts
const DEFAULT_COLUMNS = 80;
const ERASE_REST_OF_LINE = "\x1B[K";
/** A command's input, output and environment. */
var Terminal = class {
	process;
	constructor(process) {
		this.process = process;
	}
	paint = (style, text) => {
		return this.#isFullTerminal(this.process.stdout) && !this.process.env.NO_COLOR ? styleText(style, text, { validateStream: false }) : text;
	};
	/** Prints a line on standard output. */
	print(text) {
		const { stdout } = this.process;
		try {
			if (stdout.fd !== void 0 && fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, `${text}\n`);
			else stdout.write(`${text}\n`);
		} catch (error) {
			throw unwritable("standard output", error);
		}
	}
	printJson(value) {
		this.print(JSON.stringify(value, void 0, 2));
	}
	/** Prints a line on standard error, which leaves standard output to the result. */
	printError(text) {
		this.process.stderr.write(`${text}\n`);
	}
	/** Runs `work` with one line of progress on standard error, where that is a terminal. */
	async withProgress(work) {
		const { stderr } = this.process;
		if (!this.#isFullTerminal(stderr)) return work();
		const show = (line) => void stderr.write(`\r${line}${ERASE_REST_OF_LINE}`);
		try {
			return await work((progress) => show(cut(`${progressLine(progress)} …`, (stderr.columns || DEFAULT_COLUMNS) - 1)));
		} finally {
			show("");
		}
	}
	/** While `work` runs, the first Ctrl-C only fires `interrupt`. A second one ends the process as usual. */
	async withCtrlC(interrupt, work) {
		const onSignal = () => interrupt.abort();
		this.process.once("SIGINT", onSignal);
		try {
			return await work();
		} finally {
			this.process.off("SIGINT", onSignal);
		}
	}
	#isFullTerminal(stream) {
		return stream.isTTY === true && this.process.env.TERM !== "dumb";
	}
};
// src/cli/main.ts
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE = directory;
const terminal = new Terminal(process);
process.stdout.on("error", (error) => {
	if (error.code === "EPIPE") return;
	terminal.printError(unwritable("standard output", error).message);
	process.exit(2);
});
process.exitCode = await run(process.argv.slice(2), terminal);
export {};
