import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { version } from 'electron/package.json'
import { strToU8, zipSync } from 'fflate'
import { onTestFinished } from 'vitest'

const archiveName = `electron-v${version}-${process.platform}-${process.arch}.zip`
const executable = { os: 3, attrs: 0o100755 << 16 }
const archive = zipSync({ electron: [strToU8('#!/bin/sh\necho the mirrored runtime'), executable] })

/** The files of an Electron release. Its installer accepts them only with `electron_use_remote_checksums`. */
export const release = {
  [archiveName]: archive,
  'SHASUMS256.txt': `${createHash('sha256').update(archive).digest('hex')} *${archiveName}\n`,
}

async function serve(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}/`
}

/** Serves `files` on loopback for one test. */
export async function mirror(files) {
  const requests = []
  const server = createServer(({ url }, response) => {
    requests.push(url)
    const body = files[url.split('/').pop()]
    response.writeHead(body ? 200 : 404).end(body)
  })
  return { requests, ELECTRON_MIRROR: await serve(server) }
}

/** A proxy on loopback for one test. It notes where each tunnel would lead, and asks for a password. */
export async function proxy() {
  const tunnels = []
  const server = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url)
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
  })
  return { tunnels, address: await serve(server) }
}
