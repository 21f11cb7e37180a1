import { bundle } from '../../scripts/build.js'

// Tests run a fresh bundle, so that they never pass on a stale dist/.
export default () => bundle('build')
