// The entry of the analysis thread.
import { parentPort } from 'node:worker_threads'
import { messageOf } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { type JobReply, type JobRequest, JOBS } from './jobs.ts'

async function perform({ id, name, input }: JobRequest): Promise<JobReply> {
  try {
    return { id, output: await JOBS[name](input as never) }
  } catch (error) {
    return { id, error: messageOf(error), isUsageError: error instanceof UsageError }
  }
}

parentPort?.on('message', async (request: JobRequest) => parentPort?.postMessage(await perform(request)))
