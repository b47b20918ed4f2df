import { fstatSync, writeFileSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'
import { styleText } from 'node:util'
import type { Paint } from '../render/terminal/paint.ts'
import { progressLine } from '../render/wording.ts'
import { unwritable } from '../text/file-errors.ts'
import { cut } from '../text/sanitize.ts'
import type { Progress } from '../types/progress.ts'

const DEFAULT_COLUMNS = 80
const ERASE_REST_OF_LINE = '\u001b[K'

/** What a standard stream has besides its data, where it is a real one. */
interface Device {
  readonly fd?: number
  readonly isTTY?: boolean
  readonly columns?: number
}

/** The parts of `process` that a command uses. */
export interface Process extends Pick<NodeJS.EventEmitter, 'once' | 'off'> {
  readonly env: NodeJS.ProcessEnv
  readonly stdin: Readable & Device
  readonly stdout: Writable & Device
  readonly stderr: Writable & Device
}

/** A command's input, output and environment. */
export class Terminal {
  readonly process: Process

  constructor(process: Process) {
    this.process = process
  }

  readonly paint: Paint = (style, text) => {
    const usesColour = this.#isFullTerminal(this.process.stdout) && !this.process.env.NO_COLOR
    return usesColour ? styleText(style, text, { validateStream: false }) : text
  }

  /** Prints a line on standard output. */
  print(text: string): void {
    const { stdout } = this.process
    try {
      // Node's stream ignores a write to a file that stops half way, as on a disk that fills up.
      if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, `${text}\n`)
      else stdout.write(`${text}\n`)
    } catch (error) {
      throw unwritable('standard output', error)
    }
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value, undefined, 2))
  }

  /** Prints a line on standard error, which leaves standard output to the result. */
  printError(text: string): void {
    this.process.stderr.write(`${text}\n`)
  }

  /** Runs `work` with one line of progress on standard error, where that is a terminal. */
  async withProgress<T>(work: (onProgress?: (progress: Progress) => void) => Promise<T>): Promise<T> {
    const { stderr } = this.process
    if (!this.#isFullTerminal(stderr)) return work()
    const show = (line: string): void => void stderr.write(`\r${line}${ERASE_REST_OF_LINE}`)
    try {
      return await work((progress) => show(cut(`${progressLine(progress)} …`, (stderr.columns || DEFAULT_COLUMNS) - 1)))
    } finally {
      show('')
    }
  }

  /** While `work` runs, the first Ctrl-C only fires `interrupt`. A second one ends the process as usual. */
  async withCtrlC<T>(interrupt: AbortController, work: () => Promise<T>): Promise<T> {
    const onSignal = (): void => interrupt.abort()
    this.process.once('SIGINT', onSignal)
    try {
      return await work()
    } finally {
      this.process.off('SIGINT', onSignal)
    }
  }

  #isFullTerminal(stream: Device): boolean {
    return stream.isTTY === true && this.process.env.TERM !== 'dumb'
  }
}
