// It needs the whole of undici, which only a run behind a proxy should pay for.
export { ProxyAgent } from 'undici'
