// The first script of a hand-out. It unpacks and starts the app, or else shows the notice that says why it cannot.
// It is written in ES5, which no tool here can compile to, so that the oldest browser can read it too.
/* eslint-disable no-var */
import { handoutIds, type NoticeName } from '@shared/protocol/handout'

/** A WebAssembly module whose one function uses SIMD, as the kernels do. */
var SIMD_MODULE = 'AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw=='

var notice = document.getElementById(handoutIds.notice) as HTMLElement

function show(name: NoticeName): void {
  var sections = notice.getElementsByTagName('section')
  for (var i = 0; i < sections.length; i++)
    if (sections[i].getAttribute('data-state') === name) sections[i].removeAttribute('hidden')
    else sections[i].setAttribute('hidden', '')
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  var text = atob(base64)
  var bytes = new Uint8Array(text.length)
  for (var i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i)
  return bytes
}

/** Tests the newest features that the app needs. A browser that has these has all the others. */
function isRecent(): boolean {
  return (
    'DecompressionStream' in window &&
    'OffscreenCanvas' in window &&
    'toSorted' in Array.prototype &&
    'CSS' in window &&
    CSS.supports('selector(:has(*))')
  )
}

function obstacle(): NoticeName | undefined {
  if (!isRecent()) return 'tooOld'
  if (typeof WebAssembly === 'undefined') return 'noWebAssembly'
  return WebAssembly.validate(decode(SIMD_MODULE)) ? undefined : 'tooOld'
}

function showFailed(): void {
  show('failed')
}

function showDamaged(): void {
  show('damaged')
}

function unpack(): Promise<string> {
  var packed = decode((document.getElementById(handoutIds.app) as HTMLScriptElement).text)
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).text()
}

/** Runs the app's script. The notice stays until the app has put something in its place. */
function run(source: string): void {
  var root = document.getElementById('app') as HTMLElement
  var observer = new MutationObserver(function () {
    if (!root.firstElementChild) return
    observer.disconnect()
    removeEventListener('error', showFailed)
    notice.remove()
  })
  observer.observe(root, { childList: true })
  addEventListener('error', showFailed)
  var script = document.createElement('script')
  script.type = 'module'
  script.text = source
  document.body.appendChild(script)
}

function start(): void {
  if (!document.getElementById(handoutIds.end)) return showDamaged()
  Promise.resolve().then(unpack).then(run, showDamaged)
}

var reason = obstacle()
show(reason || 'opening')
if (!reason) document.addEventListener('DOMContentLoaded', start)
