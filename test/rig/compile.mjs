// Runs once before the tests. Threads and child processes run from lib/, which must not be older than src/.
import { execSync } from 'node:child_process'

export function setup() {
  execSync('npm run --silent compile:code', { stdio: 'inherit' })
}
