import { createGlobalState, usePreferredReducedMotion } from '@vueuse/core'

const useMotionPreference = createGlobalState(usePreferredReducedMotion)

export const prefersReducedMotion = (): boolean => useMotionPreference().value === 'reduce'
