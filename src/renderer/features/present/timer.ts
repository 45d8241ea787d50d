import { shallowReactive } from 'vue'

/** A stopwatch that reads the clock when asked, so that nothing has to tick. */
export function stopwatch() {
  const state = shallowReactive({ banked: 0, since: undefined as number | undefined })
  const seconds = () => state.banked + (state.since === undefined ? 0 : (performance.now() - state.since) / 1000)
  return {
    seconds,
    get running() {
      return state.since !== undefined
    },
    run(on: boolean): void {
      Object.assign(state, { banked: seconds(), since: on ? performance.now() : undefined })
    },
    reset(to = 0): void {
      Object.assign(state, { banked: to, since: state.since && performance.now() })
    },
  }
}

/** 4:05, or 1:04:05. */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  const two = (value: number) => String(value).padStart(2, '0')
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`
}
