import { onScopeDispose, ref, shallowRef, type ShallowRef, watchEffect } from 'vue'
import { jobCache } from '../../engine'
import type { Ask } from '../../engine/ask'
import { JobSubscriptions } from '../../engine/job-subscriptions'

/** A value that is worked out again whenever what it reads changes, or a job that it asked for reports. */
export function useAsked<Value>(initial: Value, compute: (ask: Ask) => Value): Readonly<ShallowRef<Value>> {
  const [value, reports] = [shallowRef(initial) as ShallowRef<Value>, ref(0)]
  const jobs = new JobSubscriptions(jobCache, { paced: false, onUpdate: () => reports.value++ })
  watchEffect(() => {
    void reports.value
    value.value = jobs.track(compute)
  })
  onScopeDispose(() => jobs.close())
  return value
}
