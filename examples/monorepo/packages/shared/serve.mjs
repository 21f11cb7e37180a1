import { createServer } from 'node:http'

export const serve = (name) => createServer((_, reply) => reply.end(`${name} in ${process.env.STAGE}`)).listen(8080)
