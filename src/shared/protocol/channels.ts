/** These names have a file of their own, so that the preload script loads no schemas. */
export const channels = { call: 'call', event: 'event', enginePort: 'engine-port', dropped: 'dropped' } as const
