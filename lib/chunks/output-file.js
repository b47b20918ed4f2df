import { n as unwritable, t as unreadable } from "./file-errors.js";
import { n as extensionOf, t as DOCUMENT_EXTENSIONS } from "./file-names.js";
import { i as oneLine } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { t as extract } from "./documents.js";
import { t as readUpTo } from "./read-up-to.js";
import { r as isRecord } from "./values.js";
import { n as isOwnReport } from "./generator.js";
import { t as parseJson } from "./json3.js";
import { t as MAX_DOCX_BYTES } from "./limits.js";
import { randomUUID } from "node:crypto";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import * as fs from "node:fs";
import { createReadStream, fstatSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
// src/cli/paths.ts
/** Reports that cannot be read. They are found too, so that a folder's check can say that it left them out. */
const UNREADABLE_EXTENSIONS = [
	"doc",
	"rtf",
	"odt"
];
const IN_FOLDER = `**/*.{${[...DOCUMENT_EXTENSIONS, ...UNREADABLE_EXTENSIONS].join(",")}}`;
/** Installed packages, and the lock file that Word keeps beside an open document. Hidden files are left out too. */
const IGNORED = ["**/node_modules/**", "**/~$*"];
const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
async function filesInFolder(folder) {
	const { globby } = await import("globby");
	const options = {
		cwd: folder,
		ignore: IGNORED,
		caseSensitiveMatch: false
	};
	const tracked = await globby(IN_FOLDER, {
		...options,
		gitignore: true
	});
	const files = tracked.length > 0 ? tracked : await globby(IN_FOLDER, options);
	if (files.length === 0) throw new UsageError(`The folder ${oneLine(folder)} contains no Markdown, text, HTML, .docx, PDF or JSON file.`);
	return files.toSorted(inNaturalOrder).map((file) => ({
		file: join(folder, file),
		foundBy: "folder"
	}));
}
async function filesMatching(pattern) {
	const { globby } = await import("globby");
	const files = await globby(pattern, {
		ignore: IGNORED,
		absolute: isAbsolute(pattern),
		expandDirectories: false
	});
	if (files.length === 0) throw new UsageError(`No file matches ${oneLine(pattern)}.`);
	return files.toSorted(inNaturalOrder).map((file) => ({
		file,
		foundBy: "pattern"
	}));
}
/** The files that one argument stands for. A name that exists is never a pattern, even with brackets in it. */
async function expandPath(path) {
	let isFolder;
	try {
		isFolder = (await stat(path)).isDirectory();
	} catch (error) {
		const pattern = path.replaceAll(sep, "/");
		const { isDynamicPattern } = await import("globby");
		if (isDynamicPattern(pattern)) return filesMatching(pattern);
		throw unreadable(path, error);
	}
	return isFolder ? filesInFolder(path) : [{
		file: path,
		foundBy: "name"
	}];
}
// src/cli/inputs.ts
const STANDARD_INPUT = "-";
/** The same for every name of one file, links included. */
function identityOf({ dev, ino }) {
	return `${dev}:${ino}`;
}
/** Stops just past the largest size limit, so that an endless input is refused as too large. */
async function bytesOf(stream) {
	return (await readUpTo(stream, MAX_DOCX_BYTES + 1)).bytes;
}
async function open$1(file, terminal) {
	const { stdin } = terminal.process;
	try {
		if (file !== STANDARD_INPUT) return {
			identity: identityOf(statSync(file, { bigint: true })),
			bytes: await bytesOf(createReadStream(file))
		};
		if (stdin.isTTY) terminal.printError("Paste the text, then press Ctrl-D.");
		return {
			identity: stdin.fd === void 0 ? file : identityOf(fstatSync(stdin.fd, { bigint: true })),
			bytes: await bytesOf(stdin)
		};
	} catch (error) {
		throw unreadable(file === STANDARD_INPUT ? "standard input" : file, error);
	}
}
/** Valid JSON with another purpose, such as a `package.json`. A list of citations with a mistake in it is not that. */
async function isOtherJson(bytes) {
	const { textOf } = await import("./yaml-file.js");
	const value = parseJson(textOf(bytes));
	if (value === void 0) return false;
	return !Array.isArray(value) || !value.some((item) => isRecord(item) && "url" in item);
}
function skippedFile(file, why) {
	return {
		code: "skipped-file",
		message: `${oneLine(file)} was skipped: ${why}.`,
		values: { file }
	};
}
async function addFile({ file, foundBy }, inputs, terminal) {
	const extension = extensionOf(file);
	if (foundBy === "folder" && UNREADABLE_EXTENSIONS.includes(extension)) {
		inputs.skipped.push(skippedFile(file, "to check it, export it as .docx, PDF, HTML or Markdown"));
		return;
	}
	const { bytes, identity } = await open$1(file, terminal);
	if (foundBy !== "name" && isOwnReport(bytes)) return;
	if (inputs.identities.has(identity)) return;
	inputs.identities.add(identity);
	const name = file === STANDARD_INPUT ? void 0 : file;
	try {
		const document = await extract({
			format: "file",
			bytes,
			name
		});
		inputs.documents.push({
			document,
			file: name,
			wordFile: document.format === "docx" ? bytes : void 0
		});
	} catch (error) {
		if (!(error instanceof UsageError) || !name) throw error;
		if (foundBy === "folder" && extension === "pdf") {
			inputs.skipped.push(skippedFile(name, error.message.replace(/\.$/, "")));
			return;
		}
		if (!(foundBy === "folder" && extension === "json" && await isOtherJson(bytes))) throw new UsageError(`${oneLine(name)}: ${error.message}`);
	}
}
/** Reads the files, folders and patterns, or else standard input. One bad input does not stop the others. */
async function readInputs(paths, terminal) {
	const inputs = {
		documents: [],
		failures: [],
		skipped: [],
		identities: /* @__PURE__ */ new Set()
	};
	async function notingFailure(file, work) {
		try {
			await work();
		} catch (error) {
			if (!(error instanceof UsageError)) throw error;
			inputs.failures.push({
				code: "unreadable-file",
				message: error.message,
				values: { file }
			});
		}
	}
	for (const path of new Set(paths.length > 0 ? paths : [STANDARD_INPUT])) await notingFailure(path, async () => {
		const found = path === STANDARD_INPUT || path === "" ? [{
			file: STANDARD_INPUT,
			foundBy: "name"
		}] : await expandPath(path);
		for (const each of found) await notingFailure(each.file, () => addFile(each, inputs, terminal));
	});
	return inputs;
}
// src/cli/output-file.ts
/** The endings that each flag's file may have, if it exists already, and a call that shows the flag's use. */
const KINDS = {
	"--html": {
		endings: ["html", "htm"],
		example: "verify draft.md --html report.html"
	},
	"--docx": {
		endings: ["docx"],
		example: "verify draft.docx --docx commented.docx"
	}
};
function writing(file, work) {
	try {
		return work();
	} catch (error) {
		throw unwritable(file, error);
	}
}
function existing(file) {
	return writing(file, () => fs.statSync(file, {
		bigint: true,
		throwIfNoEntry: false
	}));
}
/** In `verify --html draft.md` the draft was meant as the input, and would be lost. */
function refuseOtherKindOfFile(flag, file) {
	const { endings, example } = KINDS[flag];
	const stats = existing(file);
	if (stats?.isDirectory()) throw unwritable(file, { code: "EISDIR" });
	if (!(stats?.isFile() && stats.size > 0 && !endings.some((ending) => ending === extensionOf(file)))) return;
	throw new UsageError(`${flag} would overwrite ${oneLine(file)}, which is no .${endings[0]} file. Name the report after the flag, as in: ${example}`);
}
/** Makes sure that the file can be written, and replaces none of the inputs. */
function prepareOutputFile(flag, file, inputIdentities) {
	const stats = existing(file);
	if (stats && inputIdentities.has(identityOf(stats))) throw new UsageError(`${flag} would overwrite ${oneLine(file)}, which is an input. Give the report another name.`);
	writing(file, () => {
		fs.mkdirSync(dirname(file), { recursive: true });
		fs.accessSync(stats ? file : dirname(file), fs.constants.W_OK);
	});
}
/** Writes a file beside the target and then renames it, so that a full disk leaves the earlier file whole. */
function writeOutputFile(file, content) {
	const stats = existing(file);
	if (stats && !stats.isFile()) return writing(file, () => fs.writeFileSync(file, content));
	const target = stats ? fs.realpathSync(file) : file;
	const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}`);
	try {
		fs.writeFileSync(draft, content, {
			mode: stats && Number(stats.mode),
			flush: true
		});
		fs.renameSync(draft, target);
	} catch (error) {
		fs.rmSync(draft, { force: true });
		throw unwritable(file, error);
	}
}
export { readInputs as i, refuseOtherKindOfFile as n, writeOutputFile as r, prepareOutputFile as t };
