import { t as UsageError } from "./errors.js";
import { t as builtFile } from "./built-file.js";
import { EventEmitter } from "node:events";
import { Worker } from "node:worker_threads";
// src/analyse/thread.ts
/** One job runs while the next stands ready, so the thread does not idle between them. */
const MAX_JOBS_SENT = 2;
/** Room for the most crowded document of 10 MiB. V8 also collects sooner under a limit. */
const MAX_HEAP_MB = 1024;
/**
* Lower goes first, and any other job is 0. A page that has been read is judged before the next one is read, so that
* verdicts come early and few pages wait in memory.
*/
const PRIORITIES = {
	readText: 1,
	keepPage: 1,
	prepare: 2
};
/** A job threw, or the thread died under it. This is our own failure, and counts against no page. */
var AnalysisError = class extends Error {};
var AnalysisThread = class extends EventEmitter {
	#worker;
	#warmWorker;
	#lastId = 0;
	/** By priority. */
	#waiting = [
		/* @__PURE__ */ new Set(),
		/* @__PURE__ */ new Set(),
		/* @__PURE__ */ new Set()
	];
	#sent = /* @__PURE__ */ new Map();
	/** How many callers wait for a job. With none, the thread keeps no process alive. */
	#callers = 0;
	/** The first job starts the thread. Starting it sooner lets it load while the caller does. */
	start() {
		if (this.#worker) return this.#worker;
		const worker = new Worker(builtFile("analysis-worker.js"), {
			execArgv: [],
			resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB }
		});
		let error = "the analysis thread ended";
		worker.on("message", (reply) => this.#receive(reply));
		worker.on("error", ({ message }) => error = message);
		worker.on("exit", () => this.#recover(error));
		if (this.#callers === 0) worker.unref();
		this.#worker = worker;
		return worker;
	}
	/** Readies a new thread for its first page. Call it before a wait for the network, which then hides the cost. */
	warmUp() {
		const worker = this.start();
		if (worker !== this.#warmWorker) this.tell("warmUp", void 0);
		this.#warmWorker = worker;
	}
	/**
	* Rejects with a `UsageError` of the job's, an `AnalysisError`, or at once with the signal's reason. The memory in
	* `transfer` moves to the thread, and is then empty here.
	*/
	async run(name, input, signal, transfer = []) {
		signal.throwIfAborted();
		const { promise, resolve, reject } = Promise.withResolvers();
		this.#lastId += 1;
		const job = {
			request: {
				id: this.#lastId,
				name,
				input
			},
			transfer,
			settle: resolve
		};
		const queue = this.#waiting[PRIORITIES[name] ?? 0];
		const cancel = () => {
			queue?.delete(job);
			reject(signal.reason);
		};
		signal.addEventListener("abort", cancel);
		queue?.add(job);
		this.#countCallers(1);
		try {
			this.#sendWaiting();
			const { output, error, isUsageError } = await promise;
			if (error !== void 0) throw isUsageError ? new UsageError(error) : new AnalysisError(error);
			return output;
		} finally {
			signal.removeEventListener("abort", cancel);
			this.#countCallers(-1);
		}
	}
	/** Sends a job that has no result, ahead of those that wait. It starts no thread. */
	tell(name, input) {
		this.#worker?.postMessage({
			id: 0,
			name,
			input
		});
	}
	#countCallers(change) {
		this.#callers += change;
		if (this.#callers > 0) this.#worker?.ref();
		else this.#worker?.unref();
	}
	#sendWaiting() {
		for (const queue of this.#waiting) for (const job of queue) {
			if (this.#sent.size >= MAX_JOBS_SENT) return;
			queue.delete(job);
			this.start().postMessage(job.request, job.transfer);
			this.#sent.set(job.request.id, job);
		}
	}
	#receive(reply) {
		this.#sent.get(reply.id)?.settle(reply);
		this.#sent.delete(reply.id);
		this.#sendWaiting();
	}
	/** Fails the jobs that the dead thread had. Those that still wait go to a new one. */
	#recover(error) {
		this.#worker = void 0;
		this.emit("exit");
		for (const [id, job] of this.#sent) job.settle({
			id,
			error
		});
		this.#sent.clear();
		this.#sendWaiting();
	}
};
/** There is one for the whole process. */
const analysis = new AnalysisThread();
/** For a `catch`: gives nothing for a failed job, and passes any other error on. */
function ignoreAnalysisError(error) {
	if (!(error instanceof AnalysisError)) throw error;
}
export { analysis as n, ignoreAnalysisError as r, AnalysisError as t };
