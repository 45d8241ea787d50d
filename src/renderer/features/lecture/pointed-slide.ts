import { ref } from 'vue'

/** The place of the slide whose thumbnail the pointer or a cursor last came to, which may well be shown next. */
export const pointedSlide = ref<number>()
