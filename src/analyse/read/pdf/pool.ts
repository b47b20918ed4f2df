// PDF.js can compute for minutes on one page, so it runs in threads that can be killed.
import type { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { Tinypool } from 'tinypool'
import { abortable, scoped } from '../../../async/cancel.ts'
import type { PdfText } from '../../../extract/pdf/read.ts'
import { UsageError } from '../../../types/errors.ts'
import { builtFile } from '../../built-file.ts'
import type { ReportResult } from './report.ts'
import type { PdfJob, PdfResult } from './worker.ts'

/** With two, one slow file does not hold up all the others. Each thread costs about 60 MB. */
const MAX_THREADS = 2
/** A thread is kept this long for the next file, since it takes a while to start. */
const IDLE_MS = 10_000
/** For a thread's heap, and again for its buffers: a small file can inflate to gigabytes. */
const MAX_MEMORY_MB = 256
const MEMORY_CHECK_MS = 100
/** At its time limit a thread stops after the page that it is on. It is killed if that takes longer than this. */
const LAST_PAGE_MS = 1000
const REPORT_MS = 60_000

const pool = new Tinypool({
  filename: builtFile('pdf-worker.js'),
  minThreads: 0,
  maxThreads: MAX_THREADS,
  idleTimeout: IDLE_MS,
  execArgv: [],
  resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
})
// A job has its own errors. This listener keeps one between jobs from ending the host.
pool.on('error', () => undefined)

/** Files wait here and not in the pool, so that a file's time starts when a thread is free for it. */
const whenThreadIsFree = pLimit(MAX_THREADS)

/** `resourceLimits` does not cover buffers. The statistics come by an interrupt, so also from a busy thread. */
async function endThreadsOverMemory(): Promise<void> {
  for (const worker of pool.threads) {
    const { thread } = worker as unknown as { thread: Worker }
    const statistics = await thread.getHeapStatistics().catch(() => undefined)
    const isOver = statistics !== undefined && statistics.external_memory > MAX_MEMORY_MB * 2 ** 20
    // On an error the pool fails the job and ends the thread. It would not notice a thread that was merely ended.
    if (isOver) thread.emit('error', new Error('The file takes too much memory.'))
  }
}

/** `name` is an export of worker.ts. */
async function runInThread<Result>(name: string, job: unknown, signal: AbortSignal): Promise<Result> {
  const memoryCheck = setInterval(endThreadsOverMemory, MEMORY_CHECK_MS)
  try {
    return (await pool.run(job, { name, signal })) as Result
  } finally {
    clearInterval(memoryCheck)
  }
}

function readInThread(job: PdfJob, signal: AbortSignal): Promise<PdfResult> {
  return runInThread<PdfResult>('default', job, signal).catch(() => ({
    unread: { code: signal.aborted ? 'pdf-timeout' : 'unreadable' },
  }))
}

/** Reads a whole PDF, or as many pages as it has time for. Rejects only when the signal fires. */
export function readPdf(job: PdfJob, signal: AbortSignal): Promise<PdfResult> {
  const read = (): Promise<PdfResult> =>
    scoped(signal, job.timeoutMs + LAST_PAGE_MS, (limit) => readInThread(job, limit))
  return abortable(whenThreadIsFree(read), signal)
}

/** Reads a report that is to be checked. Rejects with a `UsageError` for a file that cannot be read. */
export function readPdfReport(bytes: Uint8Array, signal: AbortSignal | undefined): Promise<PdfText> {
  async function read(limit: AbortSignal): Promise<PdfText> {
    const result = await runInThread<ReportResult>('readReport', new Uint8Array(bytes), limit).catch(() => {
      signal?.throwIfAborted()
      return { refusal: 'The PDF takes over a minute or too much memory to read. Split it, or export it as .docx.' }
    })
    if ('refusal' in result) throw new UsageError(result.refusal)
    return result
  }
  return whenThreadIsFree(() => scoped(signal, REPORT_MS, read))
}
