import { r as runInTurns, t as assemblePage } from "./assemble.js";
import { t as abortable } from "./cancel.js";
import { t as PACKAGE_NAME } from "./package.js";
import { createRequire } from "node:module";
import { on } from "node:events";
import pLimit from "p-limit";
import { Worker } from "node:worker_threads";
import { dirname, join } from "node:path";
// src/analyse/read/pdf/threads.ts
/** With two, one slow file does not hold up all the others. Each thread costs about 60 MB. */
const MAX_THREADS = 2;
/** A thread is kept this long for the next file, since it takes a while to start. */
const IDLE_MS = 1e4;
/** For a thread's heap, and again for its buffers: a small file can inflate to gigabytes. */
const MAX_MEMORY_MB = 256;
const MEMORY_CHECK_MS = 100;
const packageRoot = dirname(createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`));
const runsFromSource = import.meta.url.endsWith(".ts");
const WORKER_FILE = join(packageRoot, runsFromSource ? "src/analyse/read/pdf/worker.ts" : "lib/pdf-worker.js");
/** The build copies the maps from pdfjs-dist, which is too large to depend on for their sake. */
const CMAP_FOLDER = `${join(packageRoot, runsFromSource ? "node_modules/pdfjs-dist/cmaps" : "lib/cmaps")}/`;
const inThread = pLimit(MAX_THREADS);
/** Each idle thread, with the timer that ends it. */
const idle = /* @__PURE__ */ new Map();
function takeThread() {
	for (const [worker, timer] of idle) {
		clearTimeout(timer);
		idle.delete(worker);
		worker.ref();
		return worker;
	}
	const worker = new Worker(WORKER_FILE, {
		execArgv: [],
		resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
		stdout: true,
		stderr: true
	});
	worker.on("error", () => idle.delete(worker));
	return worker;
}
/** An idle thread keeps no process alive. */
function releaseThread(worker) {
	const end = () => {
		idle.delete(worker);
		worker.terminate();
	};
	worker.unref();
	idle.set(worker, setTimeout(end, IDLE_MS).unref());
}
/** `resourceLimits` does not cover buffers. The statistics come by an interrupt, so also from a busy thread. */
async function endIfOverMemory(worker) {
	const statistics = await worker.getHeapStatistics().catch(() => void 0);
	if (statistics && statistics.external_memory > MAX_MEMORY_MB * 2 ** 20) await worker.terminate();
}
async function runJob(file, onPage, signal) {
	signal.throwIfAborted();
	const worker = takeThread();
	const memoryCheck = setInterval(endIfOverMemory, MEMORY_CHECK_MS, worker);
	try {
		worker.postMessage({
			...file,
			cMapFolder: CMAP_FOLDER
		}, [file.bytes.buffer]);
		for await (const event of on(worker, "message", {
			signal,
			close: ["exit"]
		})) {
			const [message] = event;
			if (message.kind === "end") {
				releaseThread(worker);
				return message.ending;
			}
			onPage(message);
		}
		return "broken";
	} catch (error) {
		worker.terminate();
		throw error;
	} finally {
		clearInterval(memoryCheck);
	}
}
/** Reads a PDF in a thread, which takes the bytes over. Rejects when the signal fires or the thread fails. */
function readInThread(file, onPage, signal) {
	return abortable(inThread(runJob, file, onPage, signal), signal);
}
// src/analyse/read/pdf/reader.ts
/** Why a file gave no text. */
const REASONS = {
	"whole": { code: "pdf-scanned" },
	"cut": { code: "pdf-scanned" },
	"partly-scanned": { code: "pdf-scanned" },
	"scanned": { code: "pdf-scanned" },
	"unmapped": { code: "not-decoded" },
	"locked": { code: "pdf-locked" },
	"broken": { code: "pdf-broken" },
	"skimmed": { code: "pdf-timeout" },
	"timeout": { code: "pdf-timeout" },
	"failed": { code: "unreadable" }
};
/** Reads a whole PDF, or as many pages as there is time for before the signal fires. Never rejects. */
async function readPdf(file, signal) {
	const blocks = [];
	let titles = [];
	const onPage = (page) => {
		for (const block of page.blocks) blocks.push(block);
		titles = page.titles;
	};
	const ending = await readInThread(file, onPage, signal).catch(() => signal.aborted ? "timeout" : "failed");
	const skimmed = ending === "skimmed";
	if (!(blocks.length > 0 && ending !== "scanned" && ending !== "unmapped")) return {
		unread: REASONS[ending],
		skimmed
	};
	const page = await runInTurns(assemblePage({
		format: "pdf",
		titles,
		blocks
	}, ending !== "whole"));
	return {
		page: ending === "partly-scanned" ? {
			...page,
			flaw: "partly-decoded"
		} : page,
		skimmed
	};
}
export { readPdf };
