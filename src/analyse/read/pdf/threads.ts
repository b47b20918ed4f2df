import { on } from 'node:events'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { abortable } from '../../../async/cancel.ts'
import { PACKAGE_NAME } from '../../../package.ts'
import type { PdfEnding, PdfJob, PdfMessage } from './protocol.ts'

/** With two, one slow file does not hold up all the others. Each thread costs about 60 MB. */
const MAX_THREADS = 2
/** A thread is kept this long for the next file, since it takes a while to start. */
const IDLE_MS = 10_000
/** For a thread's heap, and again for its buffers: a small file can inflate to gigabytes. */
const MAX_MEMORY_MB = 256
const MEMORY_CHECK_MS = 100

const packageRoot = dirname(createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`))
const runsFromSource = import.meta.url.endsWith('.ts')
const WORKER_FILE = join(packageRoot, runsFromSource ? 'src/analyse/read/pdf/worker.ts' : 'lib/pdf-worker.js')
/** The build copies the maps from pdfjs-dist, which is too large to depend on for their sake. */
const CMAP_FOLDER = `${join(packageRoot, runsFromSource ? 'node_modules/pdfjs-dist/cmaps' : 'lib/cmaps')}/`

const inThread = pLimit(MAX_THREADS)
/** Each idle thread, with the timer that ends it. */
const idle = new Map<Worker, NodeJS.Timeout>()

function takeThread(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer)
    idle.delete(worker)
    worker.ref()
    return worker
  }
  const worker = new Worker(WORKER_FILE, {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
    // What PDF.js prints must not reach our own output, which may be a protocol.
    stdout: true,
    stderr: true,
  })
  // A job has its own listener. This one keeps an error between jobs from ending the host.
  worker.on('error', () => idle.delete(worker))
  return worker
}

/** An idle thread keeps no process alive. */
function releaseThread(worker: Worker): void {
  const end = (): void => {
    idle.delete(worker)
    void worker.terminate()
  }
  worker.unref()
  idle.set(worker, setTimeout(end, IDLE_MS).unref())
}

/** `resourceLimits` does not cover buffers. The statistics come by an interrupt, so also from a busy thread. */
async function endIfOverMemory(worker: Worker): Promise<void> {
  const statistics = await worker.getHeapStatistics().catch(() => undefined)
  if (statistics && statistics.external_memory > MAX_MEMORY_MB * 2 ** 20) await worker.terminate()
}

export interface PdfFile {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly skimUntil: number
}

export type OnPage = (page: Extract<PdfMessage, { kind: 'page' }>) => void

async function runJob(file: PdfFile, onPage: OnPage, signal: AbortSignal): Promise<PdfEnding> {
  signal.throwIfAborted()
  const worker = takeThread()
  const memoryCheck = setInterval(endIfOverMemory, MEMORY_CHECK_MS, worker)
  try {
    worker.postMessage({ ...file, cMapFolder: CMAP_FOLDER } satisfies PdfJob, [file.bytes.buffer])
    for await (const event of on(worker, 'message', { signal, close: ['exit'] })) {
      const [message] = event as [PdfMessage]
      if (message.kind === 'end') {
        releaseThread(worker)
        return message.ending
      }
      onPage(message)
    }
    return 'broken'
  } catch (error) {
    void worker.terminate()
    throw error
  } finally {
    clearInterval(memoryCheck)
  }
}

/** Reads a PDF in a thread, which takes the bytes over. Rejects when the signal fires or the thread fails. */
export function readInThread(file: PdfFile, onPage: OnPage, signal: AbortSignal): Promise<PdfEnding> {
  return abortable(inThread(runJob, file, onPage, signal), signal)
}
