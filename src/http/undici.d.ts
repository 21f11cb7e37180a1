// undici's main entry also loads fetch, WebSocket and mocks, which doubles what it costs to start.
declare module 'undici/lib/dispatcher/agent.js' {
  export { Agent as default } from 'undici'
}
