// Runs before each test file: loopback only, no settings or keys from the developer's shell, our own TLS authority,
// and a clock that stands still.
import './loopback-only.cjs'
import tls from 'node:tls'
import fc from 'fast-check'
import { afterAll, beforeEach } from 'vitest'
import { removeScratch, scratch } from './dsh.mjs'
import { takeOverClock } from './time.mjs'
import { testAuthority } from './web.mjs'

for (const name of Object.keys(process.env))
  if (/^(VERIFIED_SEARCH|J_SEARCH|DSH|DEEPSEEK)_|_API_KEY$|^(https?|all|no)_proxy$/i.test(name))
    delete process.env[name]
process.env.DSH_HOME = scratch()
tls.setDefaultCACertificates([(await testAuthority()).cert])
fc.configureGlobal({ seed: 20_260_101, numRuns: 300 })
beforeEach(takeOverClock)
afterAll(removeScratch)
