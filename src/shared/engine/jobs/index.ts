import type { Job } from '../job'

const isJob = (value: unknown): value is Job => typeof value === 'object' && value !== null && 'merge' in value

const jobs = Object.values(import.meta.glob<object>('./**/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter(isJob)

export function jobNamed(name: string): Job {
  const [job, twin] = jobs.filter((candidate) => candidate.name === name)
  if (!job || twin) throw new Error(`"${name}" must name exactly one job`)
  return job
}
