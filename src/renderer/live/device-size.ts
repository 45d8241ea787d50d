import type { Size } from '../figure/compose'

/** Reports an element's size in device pixels, also when the window moves to a display of another scale. */
export function watchDeviceSize(element: Element, report: (size: Size) => void): () => void {
  const stopped = new AbortController()

  function measure(): void {
    const { width, height } = element.getBoundingClientRect()
    report({ width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) })
  }

  function awaitNewScale(): void {
    const onChange = () => {
      measure()
      awaitNewScale()
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: stopped.signal,
    })
  }

  const observer = new ResizeObserver(measure)
  observer.observe(element)
  awaitNewScale()
  return () => {
    observer.disconnect()
    stopped.abort()
  }
}
