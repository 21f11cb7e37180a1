export const MUTATIONS = {}
