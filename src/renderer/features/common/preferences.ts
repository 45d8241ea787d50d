import { toReactive, useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import * as v from 'valibot'
import { type Ref, toRefs } from 'vue'
import { languages, type Phrase } from '@shared/base/phrase'
import { integerBetween, limits } from '@shared/base/validators'

const KEY = 'preferences'

const schema = v.object({
  // The theme is light whatever the system prefers, because a dark picture washes out on a projector.
  theme: v.fallback(v.picklist(['light', 'dark']), 'light'),
  language: v.fallback(v.picklist(languages), navigator.language.startsWith('zh') ? 'zh' : 'en'),
  pictureSize: v.fallback(v.picklist(['window', '1080p', '4K', '4:3', 'square', 'custom']), '1080p'),
  pictureWidth: v.fallback(integerBetween(limits.imageSide), 2560),
  pictureHeight: v.fallback(integerBetween(limits.imageSide), 1440),
  pictureGround: v.fallback(v.picklist(['theme', 'light', 'dark', 'transparent']), 'theme'),
  /** The ink on a transparent ground. */
  pictureInk: v.fallback(v.picklist(['theme', 'dark', 'light']), 'theme'),
})

type Preferences = v.InferOutput<typeof schema>

const stored = v.fallback(v.pipe(v.string(), v.parseJson(), schema), () => v.parse(schema, {}))

/** What belongs to the user and not to a scene. */
export const usePreferences = defineStore('preferences', () => {
  const serializer = {
    read: (text: string) => v.parse(stored, text),
    write: (value: Preferences) => JSON.stringify(value),
  }
  const state: Ref<Preferences> = useStorage(KEY, v.parse(schema, {}), undefined, { serializer, writeDefaults: false })
  return { ...toRefs(toReactive(state)), say: (phrase: Phrase) => phrase[state.value.language] }
})
