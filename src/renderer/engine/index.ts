import { host } from '../host'
import { EngineClient } from './client'
import { JobCache } from './job-cache'

export const engine = new EngineClient(host.connectEngine)

/** The window's one cache, so that an export or a thumbnail finds what the screen has computed. */
export const jobCache = new JobCache(engine)
