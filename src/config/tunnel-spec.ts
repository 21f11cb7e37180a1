export type TunnelSpec = Record<string, string>
