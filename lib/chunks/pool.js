import { r as scoped, t as abortable } from "./cancel.js";
import { t as UsageError } from "./errors.js";
import { t as builtFile } from "./built-file.js";
import pLimit from "p-limit";
import { Tinypool } from "tinypool";
// src/analyse/read/pdf/pool.ts
/** With two, one slow file does not hold up all the others. Each thread costs about 60 MB. */
const MAX_THREADS = 2;
/** A thread is kept this long for the next file, since it takes a while to start. */
const IDLE_MS = 1e4;
/** For a thread's heap, and again for its buffers: a small file can inflate to gigabytes. */
const MAX_MEMORY_MB = 256;
const MEMORY_CHECK_MS = 100;
/** At its time limit a thread stops after the page that it is on. It is killed if that takes longer than this. */
const LAST_PAGE_MS = 1e3;
const REPORT_MS = 6e4;
const pool = new Tinypool({
	filename: builtFile("pdf-worker.js"),
	minThreads: 0,
	maxThreads: MAX_THREADS,
	idleTimeout: IDLE_MS,
	execArgv: [],
	resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB }
});
pool.on("error", () => void 0);
/** Files wait here and not in the pool, so that a file's time starts when a thread is free for it. */
const whenThreadIsFree = pLimit(MAX_THREADS);
/** `resourceLimits` does not cover buffers. The statistics come by an interrupt, so also from a busy thread. */
async function endThreadsOverMemory() {
	for (const worker of pool.threads) {
		const { thread } = worker;
		const statistics = await thread.getHeapStatistics().catch(() => void 0);
		if (statistics !== void 0 && statistics.external_memory > MAX_MEMORY_MB * 2 ** 20) thread.emit("error", /* @__PURE__ */ new Error("The file takes too much memory."));
	}
}
/** `name` is an export of worker.ts. */
async function runInThread(name, job, signal) {
	const memoryCheck = setInterval(endThreadsOverMemory, MEMORY_CHECK_MS);
	try {
		return await pool.run(job, {
			name,
			signal
		});
	} finally {
		clearInterval(memoryCheck);
	}
}
function readInThread(job, signal) {
	return runInThread("default", job, signal).catch(() => ({ unread: { code: signal.aborted ? "pdf-timeout" : "unreadable" } }));
}
/** Reads a whole PDF, or as many pages as it has time for. Rejects only when the signal fires. */
function readPdf(job, signal) {
	const read = () => scoped(signal, job.timeoutMs + LAST_PAGE_MS, (limit) => readInThread(job, limit));
	return abortable(whenThreadIsFree(read), signal);
}
/** Reads a report that is to be checked. Rejects with a `UsageError` for a file that cannot be read. */
function readPdfReport(bytes, signal) {
	async function read(limit) {
		const result = await runInThread("readReport", new Uint8Array(bytes), limit).catch(() => {
			signal?.throwIfAborted();
			return { refusal: "The PDF takes over a minute or too much memory to read. Split it, or export it as .docx." };
		});
		if ("refusal" in result) throw new UsageError(result.refusal);
		return result;
	}
	return whenThreadIsFree(() => scoped(signal, REPORT_MS, read));
}
export { readPdf, readPdfReport };
