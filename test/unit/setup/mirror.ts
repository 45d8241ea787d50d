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

/** Serves `files` on loopback for one test. */
export async function mirror(files) {
  const requests = []
  const server = createServer(({ url }, response) => {
    requests.push(url)
    const body = files[url.split('/').pop()]
    response.writeHead(body ? 200 : 404).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { requests, ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/` }
}
