import { setFlagsFromString } from 'node:v8'

/**
 * undici parses HTTP in WebAssembly, which V8 optimises in the background and waits for at exit. That takes longer than
 * a whole plan. For entry points only, before undici is loaded: the library leaves its host's flags alone.
 */
export const skipWasmOptimiser = (): void => setFlagsFromString('--liftoff-only')
