import { defineStore } from 'pinia'
import * as v from 'valibot'
import { reactive, toRefs, watch } from 'vue'
import { languages, type Phrase } from '@shared/base/phrase'
import { integerBetween, limits } from '@shared/base/validators'

const KEY = 'preferences'

const schema = v.object({
  // Light whatever the system prefers, because a dark picture washes out on a projector.
  theme: v.fallback(v.picklist(['light', 'dark']), 'light'),
  language: v.fallback(v.picklist(languages), navigator.language.startsWith('zh') ? 'zh' : 'en'),
  pictureSize: v.fallback(v.picklist(['window', '1080p', '4K', 'custom']), '1080p'),
  pictureWidth: v.fallback(integerBetween(limits.imageSide), 2560),
  pictureHeight: v.fallback(integerBetween(limits.imageSide), 1440),
  pictureGround: v.fallback(v.picklist(['theme', 'light', 'dark', 'transparent']), 'theme'),
})

const stored = v.fallback(v.pipe(v.string(), v.parseJson(), schema), () => v.parse(schema, {}))

/** What belongs to the user and not to a scene. */
export const usePreferences = defineStore('preferences', () => {
  const state = reactive(v.parse(stored, localStorage.getItem(KEY)))
  watch(state, () => localStorage.setItem(KEY, JSON.stringify(state)))
  return { ...toRefs(state), say: (phrase: Phrase) => phrase[state.language] }
})
