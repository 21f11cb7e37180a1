import { ok } from '../http.ts'
import { definitionsIn, mountsIn } from './parser.ts'
import { parseLikeSymfony } from './symfony.ts'
import { type CoolifyRoute, refuse, type SimService, validate } from './world.ts'

function writable(service: SimService, uuid: unknown) {
  const part = service.parts.find(({ files }) => files.some((file) => file.uuid === uuid))
  const file = part?.files.find((each) => each.uuid === uuid)
  if (!part || !file) throw refuse(404, 'Storage not found.')
  const definition = new Map(definitionsIn(parseLikeSymfony(service.raw))).get(part.name) ?? {}
  if (mountsIn(definition).some(({ target, isReadOnly }) => target === file.mount_path && isReadOnly))
    throw refuse(422, 'This storage is read-only (managed by docker-compose or service definition).')
  return { part, file }
}

export const STORAGE_ROUTES: CoolifyRoute[] = [
  [
    'GET',
    '/services/:uuid/storages',
    ({ world, params, sensitive }) => {
      const { parts } = world.service(params.uuid)
      return ok({
        persistent_storages: parts.flatMap(({ uuid, volumes }) =>
          [...volumes].map((name) => ({ name, resource_uuid: uuid })),
        ),
        file_storages: parts.flatMap(({ uuid, files }) =>
          files.map(({ content, ...file }) => ({ ...file, ...(sensitive && { content }), resource_uuid: uuid })),
        ),
      })
    },
  ],
  [
    // It changes the row alone: the file on the server keeps its old content.
    'PATCH',
    '/services/:uuid/storages',
    ({ world, params, body }) => {
      validate(body, { uuid: 'string', type: 'string', content: 'string?' }, ['uuid', 'type'])
      const { file } = writable(world.service(params.uuid), body.uuid)
      if ('content' in body) file.content = body.content as string | null
      return ok({ uuid: file.uuid })
    },
  ],
  [
    'DELETE',
    '/services/:uuid/storages/:storage',
    ({ world, params }) => {
      const service = world.service(params.uuid)
      const { part, file } = writable(service, params.storage)
      service.server.disk.delete(file.fs_path)
      part.files.splice(part.files.indexOf(file), 1)
      return ok({ message: 'Storage deleted.' })
    },
  ],
]
