import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Which parts of the window are open. */
export const useWindowLayout = defineStore('layout', () => ({
  sidebars: ref(true),
  keySheet: ref(false),
  overview: ref(false),
  strip: ref(false),
  /** Whether the built-in lecture is offered, as it is until it is taken or declined. */
  offer: ref(false),
}))
