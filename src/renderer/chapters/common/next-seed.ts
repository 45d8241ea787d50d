import { limits } from '@shared/base/validators'
import type { Edit } from '@shared/document/scene'

export const nextSeed: Edit = (scene) => ({ ...scene, seed: (scene.seed + 1) % (limits.seed.max + 1) })
