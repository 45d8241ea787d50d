import { browserHost } from './browser'
import { electronHost } from './electron'

/** The preload script's bridge is there on the desktop alone. */
export const host = 'bridge' in window ? electronHost : browserHost
