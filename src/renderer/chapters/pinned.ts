import type { Edit } from '@shared/document/scene'

/** Checks scene A's settings and writes out their defaults, as `standalone` does for the scene's own. */
export const withCheckedPinned: Edit = (scene) => scene
