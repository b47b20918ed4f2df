#!/usr/bin/env node
import { enableCompileCache } from 'node:module'
import { unwritable } from '../text/file-errors.ts'
import { USAGE } from './exit-status.ts'
import { run } from './program.ts'
import { Terminal } from './terminal.ts'

// Most of a short command's time goes into loading modules. The variable passes the cache on to our threads.
const { directory } = enableCompileCache()
if (directory) process.env.NODE_COMPILE_CACHE = directory

const terminal = new Terminal(process)

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. The command still ends with its own status.
  if (error.code === 'EPIPE') return
  terminal.printError(unwritable('standard output', error).message)
  process.exit(USAGE)
})

process.exitCode = await run(process.argv.slice(2), terminal)
